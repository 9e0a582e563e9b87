import { around, clamp, type Interval, type Range, sum, Z95 } from './interval.ts';
import { Moments } from './mean.ts';
import { effectiveWilson, withSomeWidth } from './wilson.ts';

/** By item: people's value where the item is in their random sample, and the judge's where it gave one. Else NaN. */
export interface Predictions {
  gold: ArrayLike<number>;
  judged: ArrayLike<number>;
  /** By item, where groups of items were sampled or judged at different rates. */
  strata?: ArrayLike<string> | undefined;
}

interface Powered {
  value: number;
  variance: number;
  sample: number;
  /** What a rate's variance must allow for: a small audit often finds none of the judge's mistakes. */
  unseen?: number;
}

/**
 * PPI++ (Angelopoulos, Duchi and Zrnic, 2023): the people's mean, moved by λ times the gap between the judge's mean on
 * the other items and on the sample. λ, kept within 0 and 1, minimises the variance, so a useless judge does no harm.
 *
 * A sampled item on which the judge failed stays in the sample, with the judge's mean standing in. Dropping it would
 * drop the bad responses of a judge that refuses those.
 */
function powered({ gold, judged, strata }: Predictions): Powered | null {
  if (strata) return stratified(gold, judged, strata);
  const [people, pooled, others] = [new Moments(), new Moments(), new Moments()];
  const sample: number[] = [];
  for (let item = 0; item < gold.length; item++) {
    const scored = !Number.isNaN(judged[item]);
    if (scored) pooled.add(judged[item]!);
    if (!Number.isNaN(gold[item])) sample.push(item);
    else if (scored) others.add(judged[item]!);
  }
  const n = sample.length;
  if (n < 2 || !others.count) return null;
  const standIn = pooled.mean;
  const predicted = (item: number): number => (Number.isNaN(judged[item]) ? standIn : judged[item]!);
  pooled.add(standIn, n + others.count - pooled.count);
  for (const item of sample) people.add(gold[item]!);
  let covariance = 0;
  for (const item of sample) covariance += ((gold[item]! - people.mean) * predicted(item)) / n;
  const spread = (pooled.variance * pooled.count) / (pooled.count - 1);
  const lambda = spread ? clamp(covariance / ((1 + n / others.count) * spread), 0, 1) : 0;
  const residuals = new Moments();
  for (const item of sample) residuals.add(gold[item]! - lambda * predicted(item));
  return {
    value: residuals.mean + lambda * others.mean,
    variance: residuals.variance / n + (lambda * lambda * others.variance) / others.count,
    sample: n,
  };
}

/** The weighted mean of a value over some items, and its variance as an estimate. */
function weighted(
  items: number[],
  weightOf: (item: number) => number,
  at: (item: number) => number,
): { mean: number; variance: number } {
  const total = items.reduce((all, item) => all + weightOf(item), 0);
  const mean = items.reduce((all, item) => all + weightOf(item) * at(item), 0) / total;
  return {
    mean,
    variance: items.reduce((all, item) => all + (weightOf(item) * (at(item) - mean)) ** 2, 0) / total ** 2,
  };
}

/**
 * The same, with each item standing for its stratum's size over the number sampled, or judged, there. A stratum with no
 * sample takes the others' correction, and one that the judge did not score is left out.
 */
function stratified(gold: ArrayLike<number>, judged: ArrayLike<number>, strata: ArrayLike<string>): Powered | null {
  const counts = new Map<string, { size: number; judged: number; sampled: number }>();
  const [scored, sample] = [[] as number[], [] as number[]];
  for (let item = 0; item < gold.length; item++) {
    const count = counts.get(strata[item]!) ?? { size: 0, judged: 0, sampled: 0 };
    counts.set(strata[item]!, count);
    count.size++;
    if (!Number.isNaN(judged[item])) {
      scored.push(item);
      count.judged++;
    }
    if (!Number.isNaN(gold[item])) {
      sample.push(item);
      count.sampled++;
    }
  }
  if (sample.length < 2 || scored.every((item) => !Number.isNaN(gold[item]))) return null;
  const weightBy =
    (kind: 'judged' | 'sampled') =>
    (item: number): number =>
      counts.get(strata[item]!)!.size / counts.get(strata[item]!)![kind];
  const all = weighted(scored, weightBy('judged'), (item) => judged[item]!);
  const predicted = (item: number): number => (Number.isNaN(judged[item]) ? all.mean : judged[item]!);
  const inSample = (at: (item: number) => number): ReturnType<typeof weighted> =>
    weighted(sample, weightBy('sampled'), at);
  const people = inSample((item) => gold[item]!).mean;
  const covariance = inSample((item) => (gold[item]! - people) * predicted(item)).mean;
  const judge = inSample(predicted).mean;
  // The slope within the sample is less biased in a small audit than one over the judge's whole spread.
  const spread = inSample((item) => (predicted(item) - judge) ** 2).mean;
  const lambda = spread > 1e-12 ? clamp(covariance / spread, 0, 1) : 0;
  const residuals = inSample((item) => gold[item]! - lambda * predicted(item));
  const weights = sample.map(weightBy('sampled'));
  const heaviest = weights.reduce((a, b) => Math.max(a, b)) / sum(weights);
  return {
    unseen: 2 * heaviest ** 2,
    value: residuals.mean + lambda * all.mean,
    variance: residuals.variance + lambda * lambda * all.variance,
    sample: sample.length,
  };
}

/** The mean that people would give over all items, with a normal interval. */
export function correctedMean(predictions: Predictions, scale: Range): Interval | null {
  const estimate = powered(predictions);
  return estimate && withSomeWidth(around(estimate.value, Z95 * Math.sqrt(estimate.variance)), estimate.sample, scale);
}

/** The same for passes (1) and failures (0). Near either end a normal interval covers too little, so this is Wilson's. */
export function correctedRate(predictions: Predictions): Interval | null {
  const estimate = powered(predictions);
  return (
    estimate &&
    effectiveWilson(clamp(estimate.value, 0, 1), estimate.variance + (estimate.unseen ?? 0), estimate.sample)
  );
}
