import { expect, test } from 'vitest';
import { krippendorffAlpha } from '../../server/stats/alpha.ts';
import { bootstrap } from '../../server/stats/bootstrap.ts';
import { crossTab } from '../../server/stats/cross-tab.ts';
import { fleissKappa } from '../../server/stats/fleiss.ts';
import { gwetAC } from '../../server/stats/gwet.ts';
import { pairedIcc } from '../../server/stats/icc.ts';
import { cohenKappa } from '../../server/stats/kappa.ts';
import { kendall } from '../../server/stats/kendall.ts';
import { macroF1 } from '../../server/stats/macro-f1.ts';
import { patternsOf } from '../../server/stats/patterns.ts';
import { seededRandom } from '../../server/stats/random.ts';
import { spearman } from '../../server/stats/spearman.ts';

const random = seededRandom(5);
const level = () => Math.floor(4 * random() ** 2);
const rows = Array.from({ length: 1500 }, () => {
  const truth = level();
  return Array.from({ length: 2 + Math.floor(3 * random()) }, () => (random() < 0.3 ? level() : truth));
});
let end = 0;
const start = Int32Array.from([[], ...rows], (row) => {
  end += row.length;
  return end;
});
const patterns = patternsOf({ start, codes: Int32Array.from(rows.flat()), levels: 4 });
const tab = crossTab(
  rows.map((row) => row[0]),
  rows.map((row) => row[1]),
  4,
);
const points = Float64Array.of(0, 1, 5, 20);

const BY_DELTA = [
  ['nominal alpha', krippendorffAlpha(patterns, 'nominal'), patterns.weights],
  ['ordinal alpha', krippendorffAlpha(patterns, 'ordinal'), patterns.weights],
  ['interval alpha', krippendorffAlpha(patterns, points), patterns.weights],
  ["Fleiss' kappa", fleissKappa(patterns), patterns.weights],
  ['AC1', gwetAC(patterns, false), patterns.weights],
  ['AC2', gwetAC(patterns, true), patterns.weights],
  ['kappa', cohenKappa(tab, false), tab.weights],
  ['weighted kappa', cohenKappa(tab, true), tab.weights],
  ['macro F1', macroF1(tab), tab.weights],
  ['Spearman', spearman(tab), tab.weights],
  ['Kendall', kendall(tab), tab.weights],
] as const;

test.each(BY_DELTA)('the analytic interval of %s is that of its numerical derivatives', (_, statistic, weights) => {
  const value = statistic.at(weights);
  const moved = (pattern: number, by: number) => statistic.at(weights.with(pattern, weights[pattern] + by));
  const variance = weights.reduce(
    (all, weight, pattern) => all + weight * ((moved(pattern, 0.01) - moved(pattern, -0.01)) / 0.02) ** 2,
    0,
  );
  expect(statistic.approximate(value).high - value).toBeCloseTo(1.959964 * Math.sqrt(variance), 6);
});

test.each([...BY_DELTA, ['ICC', pairedIcc(tab, points, points), tab.weights]])(
  'on 1,500 items, the large-sample interval of %s is close to the bootstrap',
  (_, statistic, weights) => {
    const [resampled, analytic] = [2000, 0].map(
      (resamples) => bootstrap(weights, [statistic], { resamples, random: seededRandom(1) })[0],
    );
    expect(Math.abs(resampled.low - analytic.low)).toBeLessThan(0.02);
    expect(Math.abs(resampled.high - analytic.high)).toBeLessThan(0.02);
  },
);
