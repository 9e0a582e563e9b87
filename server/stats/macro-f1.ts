import { type CrossTab, Margins } from './cross-tab.ts';
import { deltaInterval, type Statistic } from './statistic.ts';

/** The plain mean of F1 = 2 × hits / (row total + column total), over the levels that occur on either side. */
export function macroF1(tab: CrossTab): Statistic {
  const { row, column } = tab;
  const margins = new Margins(tab);
  const uses = (level: number): number => margins.rows[level]! + margins.columns[level]!;

  function levelsUsed(): number {
    let used = 0;
    for (let level = 0; level < tab.rows; level++) if (uses(level)) used++;
    return used;
  }

  return {
    at(weights) {
      margins.at(weights);
      let total = 0;
      for (let cell = 0; cell < weights.length; cell++) {
        if (row[cell] === column[cell] && weights[cell]) total += (2 * weights[cell]!) / uses(row[cell]!);
      }
      return total / levelsUsed();
    },
    approximate(value) {
      margins.at(tab.weights);
      const used = levelsUsed();
      const perUse = new Float64Array(tab.rows);
      for (const [cell, hits] of tab.weights.entries()) {
        if (row[cell] === column[cell]) perUse[row[cell]!] = (2 * hits) / uses(row[cell]!) ** 2;
      }
      const slopes = tab.weights.map((_, cell) => {
        const gain = row[cell] === column[cell] ? 2 / uses(row[cell]!) : 0;
        return (gain - perUse[row[cell]!]! - perUse[column[cell]!]!) / used;
      });
      return deltaInterval(value, slopes, tab.weights, 0);
    },
  };
}
