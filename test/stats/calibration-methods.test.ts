import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exactUpperBound, trialsForBound } from '../../server/stats/exact-bound.ts';
import { isotonic } from '../../server/stats/isotonic.ts';
import { fitMonotoneMap } from '../../server/stats/monotone-map.ts';
import { oddsShift } from '../../server/stats/odds-shift.ts';

/** Accuracy plus weighted kappa, item by item, as the textbook defines them. */
function merit(counts: number[][], map: number[]) {
  const items = counts.flatMap((row, score) => row.flatMap((count, gold) => Array(count).fill([map[score], gold])));
  const mean = (values) => values.reduce((all, value) => all + value, 0) / values.length;
  const chance = mean(items.flatMap(([given]) => items.map(([, gold]) => (given - gold) ** 2)));
  const kappa = chance > 0 ? 1 - mean(items.map(([given, gold]) => (given - gold) ** 2)) / chance : 0;
  return mean(items.map(([given, gold]) => Number(given === gold))) + kappa;
}

test('no order-keeping map beats the fitted one', () => {
  const maps = Array.from({ length: 81 }, (_, code) => [...code.toString(3).padStart(4, '0')].map(Number));
  const ordered = maps.filter((map) => map.every((level, at) => at === 0 || level >= map[at - 1]));
  const row = fc.array(fc.nat(5), { minLength: 3, maxLength: 3 });
  const tables = fc.array(row, { minLength: 4, maxLength: 4 }).filter((counts) => counts.flat().some(Boolean));
  fc.assert(
    fc.property(tables, (counts) => {
      const fitted = fitMonotoneMap(counts, [0, 1, 1, 2]);
      expect(ordered).toContainEqual(fitted);
      expect(merit(counts, fitted)).toBeCloseTo(Math.max(...ordered.map((map) => merit(counts, map))), 7);
    }),
    { seed: 6, numRuns: 60 },
  );
});

test('it does not collapse onto the commonest level, though that is more accurate', () => {
  // Always "pass" gets 85 of 100 and a kappa of 0; the judge as it is gets 80 and 0.46.
  expect(
    fitMonotoneMap(
      [
        [13, 18],
        [2, 67],
      ],
      [0, 1],
    ),
  ).toEqual([0, 1]);
});

test('a judge that is three levels harsh on a long scale is moved back', () => {
  const levels = Array.from({ length: 21 }, (_, level) => level);
  const counts = levels.map((score) => levels.map((gold) => (gold === score + 3 ? 1 + (score % 4) : 0)));
  expect(fitMonotoneMap(counts, levels)).toEqual(levels.map((score) => Math.min(score + 3, 20)));
});

test('isotonic regression pools by weight', () => {
  expect(isotonic([1, 4, 2, 1, 6], [1, 2, 1, 1, 1])).toEqual([1, 2.75, 2.75, 2.75, 6]);
});

test('the exact bound solves its binomial equation, and 90% takes 29 clean items', () => {
  expect(exactUpperBound(0, 29)).toBeCloseTo(1 - 0.05 ** (1 / 29), 9);
  const rate = exactUpperBound(1, 50);
  expect((1 - rate) ** 50 + 50 * rate * (1 - rate) ** 49).toBeCloseTo(0.05, 8);
  expect(exactUpperBound(5, 5)).toBe(1);
  expect([0.1, 0.05, 0.01].map(trialsForBound)).toEqual([29, 59, 299]);
});

test('many outcomes move a chance to their rate, and keep the order of the others', () => {
  const corrected = oddsShift(Array(2000).fill(0.2), 1000);
  expect(corrected(0.2)).toBeCloseTo(0.5, 3);
  // Odds of 1 to 1, times the 4 that took 1 to 4 to evens.
  expect(corrected(0.5)).toBeCloseTo(0.8, 3);
});
