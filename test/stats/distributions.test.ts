// Expected values are SciPy 1.17's.
import { expect, test } from 'vitest';
import { altTest } from '../../server/stats/alt-test.ts';
import { countRejected } from '../../server/stats/benjamini-yekutieli.ts';
import { betaCdf, binomialCdf } from '../../server/stats/beta.ts';
import { drawBinomial } from '../../server/stats/binomial-draw.ts';
import { fisherExact } from '../../server/stats/fisher-exact.ts';
import { holm } from '../../server/stats/holm.ts';
import { logGamma } from '../../server/stats/log-gamma.ts';
import { mcnemar } from '../../server/stats/mcnemar.ts';
import { pairedDifference } from '../../server/stats/mean.ts';
import { moreItemsFor, moreTrialsFor } from '../../server/stats/planner.ts';
import { seededRandom } from '../../server/stats/random.ts';
import { t95, tCdf } from '../../server/stats/student-t.ts';
import { wilson } from '../../server/stats/wilson.ts';

test.each([
  [logGamma, [0.5], 0.5723649429247],
  [logGamma, [3.3], 0.9870985778947343],
  [logGamma, [1e5], 1051287.7089736569],
  [betaCdf, [0.4, 2, 3], 0.5248],
  [betaCdf, [0.01, 0.5, 0.5], 0.06376856085851985],
  [betaCdf, [0.497, 5e4, 5e4], 0.028888972262388634],
  [betaCdf, [0.99, 40, 2], 0.9365604619975526],
  [tCdf, [-2.5, 1], 0.12111894159084341],
  [tCdf, [1.3, 29], 0.898080408168985],
  [tCdf, [-6, 799], 1.4948118305065865e-9],
  [t95, [1], 12.706204736174694],
  [t95, [9], 2.262157162798205],
  [t95, [59], 2.000995378088267],
  [t95, [60], 2.0002978220142604],
  [t95, [5000], 1.9604385517065073],
  [mcnemar, [4, 1], 0.375],
  [mcnemar, [0, 12], 0.00048828125],
  [mcnemar, [49500, 50500], 0.0015823598788515154],
  [mcnemar, [0, 0], 1],
  [fisherExact, [1, 12, 12, 24], 0.00010724233365234844],
  [fisherExact, [30, 40, 50, 100], 8.308658706239148e-5],
  [fisherExact, [4400, 5000, 90000, 100000], 2.6784453936391735e-6],
  [fisherExact, [2, 4, 9, 20], 1],
  [fisherExact, [4, 4, 20, 20], 1],
  [moreTrialsFor, [0.45, 20, 0.1], 357],
])('%o of %j', (method: any, args, expected) => {
  expect(method(...args) / expected).toBeCloseTo(1, 8);
});

test("Wilson's interval, which ends exactly at 0 and 1", () => {
  expect(wilson(9, 20)).toEqual({
    value: 0.45,
    low: expect.closeTo(0.258197858, 8),
    high: expect.closeTo(0.657914658, 8),
  });
  expect([wilson(0, 7).low, wilson(7, 7).high, wilson(0, 0)]).toEqual([0, 1, null]);
});

test('a paired difference has the t interval, and needs two pairs', () => {
  expect(pairedDifference([1, 2, 2, 3, 3, 3, 4, 4, 5, 5, 1, 4], [1.5, 2, 3, 3, 2.5, 4, 4, 3, 5, 4.5, 2, 5])).toEqual({
    value: expect.closeTo(0.208333333, 8),
    low: expect.closeTo(-0.22973957, 8),
    high: expect.closeTo(0.646406236, 8),
  });
  expect(pairedDifference([1], [2])).toBeNull();
});

test('corrections for many tests', () => {
  expect(holm([0.04, 0.01, 0.03, 0.6])).toEqual([0.09, 0.04, 0.09, 0.6]);
  expect(countRejected([0.3, 0.02, 0.001, 0.008], 0.05)).toBe(2);
});

test('halving an interval takes four times the items', () => {
  expect(moreItemsFor({ value: 0.5, low: 0.4, high: 0.6 }, 50, 0.1)).toBe(150);
  expect(moreItemsFor({ value: 0.5, low: 0.4, high: 0.6 }, 50, 0.3)).toBe(0);
  expect(moreTrialsFor(0.45, 500, 0.1)).toBe(0);
});

test('the alternative annotator test corrects for the number of reviewers, and skips those with under 30 items', () => {
  const close = { reviewerWins: 6, judgeWins: 4, ties: 30 }; // p = 0.0336
  const level = { reviewerWins: 4, judgeWins: 4, ties: 32 }; // p = 0.0040
  const few = { reviewerWins: 29, judgeWins: 0, ties: 0 };
  expect(altTest([close], 0.2)).toMatchObject({ winningRate: 1 });
  expect(altTest([close, level, few], 0.2)).toEqual({
    reviewers: 2,
    winningRate: 0.5,
    passed: true,
    advantageProbability: 0.875,
  });
  expect(altTest([few], 0.2)).toBeNull();
  const allTies = { reviewerWins: 0, judgeWins: 0, ties: 30 };
  expect([0.2, 0].map((epsilon) => altTest([allTies], epsilon).passed)).toEqual([true, false]);
});

test.each([
  [20, 0.1],
  [60, 0.3],
  [400, 0.9],
  [200_000, 0.4],
])('binomial draws of %i trials at %f follow the distribution', (trials, p) => {
  const random = seededRandom(3);
  const draws = Float64Array.from({ length: 40_000 }, () => drawBinomial(trials, p, random));
  for (const deviations of [-2, -1, 0, 1, 2]) {
    const k = Math.max(0, Math.round(trials * p + deviations * Math.sqrt(trials * p * (1 - p))));
    const share = draws.filter((draw) => draw <= k).length / draws.length;
    expect(Math.abs(share - binomialCdf(k, trials, p))).toBeLessThan(0.008);
  }
});
