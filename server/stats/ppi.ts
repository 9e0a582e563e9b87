import { around, clamp, type Interval, Z95 } from './interval.ts';
import { Moments, momentsOf } from './mean.ts';
import { effectiveWilson } from './wilson.ts';

/** People's values and the judge's on a random sample, side by side, and the judge's on the other items. */
export interface Predictions {
  gold: ArrayLike<number>;
  judged: ArrayLike<number>;
  judgedOnly: ArrayLike<number>;
}

/**
 * PPI++ (Angelopoulos, Duchi and Zrnic, 2023): the people's mean, moved by λ times the gap between the judge's mean on
 * the other items and on the sample. λ, kept within 0 and 1, minimises the variance, so a useless judge does no harm.
 */
function powered({ gold, judged, judgedOnly }: Predictions): { value: number; variance: number } | null {
  const n = gold.length;
  const others = momentsOf(judgedOnly);
  if (n < 2 || !others.count) return null;
  const goldMean = momentsOf(gold).mean;
  const pooled = momentsOf(judgedOnly);
  let covariance = 0;
  for (let index = 0; index < n; index++) {
    pooled.add(judged[index]!);
    covariance += ((gold[index]! - goldMean) * judged[index]!) / n;
  }
  const spread = (pooled.variance * pooled.count) / (pooled.count - 1);
  const lambda = spread ? clamp(covariance / ((1 + n / others.count) * spread), 0, 1) : 0;
  const residuals = new Moments();
  for (let index = 0; index < n; index++) residuals.add(gold[index]! - lambda * judged[index]!);
  return {
    value: residuals.mean + lambda * others.mean,
    variance: residuals.variance / n + (lambda * lambda * others.variance) / others.count,
  };
}

/** The mean that people would give over all items, with a normal interval. */
export function correctedMean(predictions: Predictions): Interval | null {
  const estimate = powered(predictions);
  return estimate && around(estimate.value, Z95 * Math.sqrt(estimate.variance));
}

/** The same for passes (1) and failures (0). Near either end a normal interval covers too little, so this is Wilson's. */
export function correctedRate(predictions: Predictions): Interval | null {
  const estimate = powered(predictions);
  return estimate && effectiveWilson(clamp(estimate.value, 0, 1), estimate.variance, predictions.gold.length);
}
