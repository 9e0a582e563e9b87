import { drawBinomial } from './binomial-draw.ts';
import { type Interval, sum } from './interval.ts';
import type { Random } from './random.ts';
import type { Statistic } from './statistic.ts';
import { withSomeWidth } from './wilson.ts';

/** Beyond this many patterns a sample is large and varied, and a large-sample interval does as well. */
export const MAX_PATTERNS = 500;

const COEFFICIENT = { min: -1, max: 1 };

export interface Resampling {
  /** With 0, every interval is the large-sample one. */
  resamples: number;
  random: Random;
}

/**
 * Each statistic with its percentile bootstrap interval over whole items. Items of one pattern are interchangeable, so
 * a resample is a multinomial draw of the patterns' counts. Undefined resamples are dropped. A single item supports no
 * figure, and where every resample gives the same value, as with perfect agreement, the interval is widened.
 */
export function bootstrap(weights: Float64Array, statistics: Statistic[], how: Resampling): (Interval | null)[] {
  const items = sum(weights);
  const values = statistics.map((statistic) => (items < 2 ? Number.NaN : statistic.at(weights)));
  const resamples = weights.length > MAX_PATTERNS || values.every(Number.isNaN) ? 0 : how.resamples;
  const draws = statistics.map(() => new Float64Array(resamples));
  if (resamples) {
    const resample = resampler(weights, items, how.random);
    for (let round = 0; round < resamples; round++) {
      const drawn = resample();
      for (let index = 0; index < statistics.length; index++) draws[index]![round] = statistics[index]!.at(drawn);
    }
  }
  return values.map((value, index) => {
    if (Number.isNaN(value)) return null;
    const interval = percentiles(value, draws[index]!) ?? statistics[index]!.approximate(value);
    return interval && withSomeWidth(interval, items, COEFFICIENT);
  });
}

export function resampler(weights: Float64Array, items: number, random: Random): () => Float64Array {
  const drawn = new Float64Array(weights.length);
  // Picking an item costs about a tenth of a binomial variate.
  if (items <= 10 * weights.length) {
    const patternOf = new Int32Array(items);
    for (let pattern = 0, at = 0; pattern < weights.length; at += weights[pattern++]!) patternOf.fill(pattern, at);
    return () => {
      drawn.fill(0);
      for (let pick = 0; pick < items; pick++) drawn[patternOf[(random() * items) | 0]!]!++;
      return drawn;
    };
  }
  return () => {
    let toDraw = items;
    let weightLeft = items;
    for (let pattern = 0; pattern < weights.length; pattern++) {
      drawn[pattern] = drawBinomial(toDraw, weights[pattern]! / weightLeft, random);
      toDraw -= drawn[pattern]!;
      weightLeft -= weights[pattern]!;
    }
    return drawn;
  };
}

export function percentiles(value: number, draws: Float64Array): Interval | null {
  // A typed array sorts NaN last.
  let defined = draws.sort().length;
  while (defined && Number.isNaN(draws[defined - 1])) defined--;
  if (!defined) return null;
  const at = (share: number): number => {
    const place = share * (defined - 1);
    const below = draws[Math.floor(place)]!;
    return below + (place % 1) * (draws[Math.ceil(place)]! - below);
  };
  return { value, low: Math.min(value, at(0.025)), high: Math.max(value, at(0.975)) };
}
