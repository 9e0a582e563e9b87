import { type CrossTab, Margins } from './cross-tab.ts';
import { clamp } from './interval.ts';
import { fisherInterval, type Statistic } from './statistic.ts';

/**
 * Kendall's tau-b (1945): concordant minus discordant pairs, over the geometric mean of the pairs untied on each side.
 * The large-sample interval is that of Fieller, Hartley and Pearson (1957).
 */
export function kendall(tab: CrossTab): Statistic {
  const { row, column, columns } = tab;
  const margins = new Margins(tab);
  // A Fenwick tree of the earlier rows' items by column, so that fractional scores do not cost the square of the cells.
  const tree = new Float64Array(columns + 1);

  function before(level: number): number {
    let count = 0;
    for (let node = level; node > 0; node &= node - 1) count += tree[node]!;
    return count;
  }

  return {
    at(weights) {
      tree.fill(0);
      let balance = 0;
      let earlier = 0;
      for (let cell = 0, added = 0; cell < weights.length; cell++) {
        for (; row[added] !== row[cell]; added++) {
          for (let node = column[added]! + 1; node <= columns; node += node & -node) tree[node]! += weights[added]!;
          earlier += weights[added]!;
        }
        balance += weights[cell]! * (before(column[cell]!) + before(column[cell]! + 1) - earlier);
      }
      const { items } = margins.at(weights);
      return clamp(balance / Math.sqrt(untied(margins.rows, items) * untied(margins.columns, items)), -1, 1);
    },
    approximate: (value) => fisherInterval(value, 0.437 / Math.max(margins.at(tab.weights).items - 4, 1)),
  };
}

function untied(totals: Float64Array, items: number): number {
  let pairs = 0;
  for (let level = 0; level < totals.length; level++) pairs += (totals[level]! * (items - totals[level]!)) / 2;
  return pairs;
}
