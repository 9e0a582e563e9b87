import type { Interval } from './interval.ts';
import { wilson } from './wilson.ts';

/** How many more items would narrow an interval to `width`, given that it shrinks with the root of their number. */
export function moreItemsFor(interval: Interval, items: number, width: number): number {
  return Math.max(0, Math.ceil(items * ((interval.high - interval.low) / width) ** 2 - 1e-9) - items);
}

/** The same for a proportion, exactly: the fewest more trials at which its Wilson interval is that narrow. */
export function moreTrialsFor(share: number, trials: number, width: number): number {
  const enough = (count: number): boolean => {
    const interval = wilson(share * count, count);
    return interval !== null && interval.high - interval.low <= width;
  };
  let tooFew = trials - 1;
  // No proportion needs more than (1.96 / width)².
  let plenty = Math.max(trials, Math.min(Math.ceil(4 / width ** 2), 2 ** 50));
  while (plenty - tooFew > 1) {
    const middle = Math.floor((tooFew + plenty) / 2);
    if (enough(middle)) plenty = middle;
    else tooFew = middle;
  }
  return plenty - trials;
}
