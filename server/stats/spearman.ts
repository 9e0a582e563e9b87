import { type CrossTab, Margins } from './cross-tab.ts';
import { midranks } from './encode.ts';
import { clamp } from './interval.ts';
import { fisherInterval, type Statistic } from './statistic.ts';

/**
 * Spearman's rho: the correlation of ranks, tied scores sharing their middle rank. The large-sample interval is
 * Bonett and Wright's (2000).
 */
export function spearman(tab: CrossTab): Statistic {
  const margins = new Margins(tab);
  const rowRanks = new Float64Array(tab.rows);
  const columnRanks = new Float64Array(tab.columns);
  return {
    at(weights) {
      const { rows, columns, items } = margins.at(weights);
      midranks(rows, rowRanks);
      midranks(columns, columnRanks);
      let cross = 0;
      let rowSquares = 0;
      let columnSquares = 0;
      for (let cell = 0; cell < weights.length; cell++) {
        const x = rowRanks[tab.row[cell]!]! - items / 2;
        const y = columnRanks[tab.column[cell]!]! - items / 2;
        cross += weights[cell]! * x * y;
        rowSquares += weights[cell]! * x * x;
        columnSquares += weights[cell]! * y * y;
      }
      return clamp(cross / Math.sqrt(rowSquares * columnSquares), -1, 1);
    },
    approximate: (value) =>
      fisherInterval(value, (1 + value ** 2 / 2) / Math.max(margins.at(tab.weights).items - 3, 1)),
  };
}
