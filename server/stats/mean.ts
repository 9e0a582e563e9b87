import { around, clamp, type Interval } from './interval.ts';
import { t95 } from './student-t.ts';
import { effectiveWilson } from './wilson.ts';

/** Running sums for a mean and a variance. */
export class Moments {
  count = 0;
  total = 0;
  squares = 0;

  add(value: number, weight = 1): void {
    this.count += weight;
    this.total += weight * value;
    this.squares += weight * value * value;
  }

  get mean(): number {
    return this.total / this.count;
  }

  /** Divided by the count, not by one less. What is only rounding error counts as none. */
  get variance(): number {
    const meanSquare = this.squares / this.count;
    const variance = meanSquare - this.mean ** 2;
    return variance > 1e-12 * meanSquare ? variance : 0;
  }
}

export function momentsOf(values: ArrayLike<number>, weights?: ArrayLike<number>): Moments {
  const moments = new Moments();
  for (let index = 0; index < values.length; index++) moments.add(values[index]!, weights ? weights[index]! : 1);
  return moments;
}

/** A mean with Student's t interval, kept within `min` and `max`. It needs two values. */
export function meanInterval(moments: Moments, min?: number, max?: number): Interval | null {
  const degrees = moments.count - 1;
  return degrees < 1 ? null : around(moments.mean, t95(degrees) * Math.sqrt(moments.variance / degrees), min, max);
}

/** The mean of values between 0 and 1. Unlike a t interval, Wilson's holds up near either end. */
export function meanShare(moments: Moments): Interval | null {
  const { count } = moments;
  return count ? effectiveWilson(clamp(moments.mean, 0, 1), moments.variance / count, count) : null;
}

/** The mean of `after` minus `before`, with the paired t interval. */
export function pairedDifference(before: ArrayLike<number>, after: ArrayLike<number>): Interval | null {
  return meanInterval(momentsOf(Float64Array.from(after, (value, index) => value - before[index]!)));
}
