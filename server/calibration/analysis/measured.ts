import type { Estimate } from '../../domain/estimate.ts';
import type { RatingTable } from '../../domain/rating-table.ts';
import type { Measured } from '../../judges/api/saved-judge.ts';
import { analyseComparison, humanCeiling } from '../../reports/analysis/comparison.ts';
import type { Judged } from './judged.ts';

export const peopleAgreement = (dimensions: Judged[]): Record<string, Estimate> =>
  Object.fromEntries(dimensions.map((key) => [key.levels.dimension.id, humanCeiling(key).percentAgreement]));

/** The figures of the table's only judge, as its verdict has them. Null when it has scored no item with gold. */
export function measuredIn(table: RatingTable, about: Omit<Measured, 'dimensions'>): Measured | null {
  const dimensions = analyseComparison(table).dimensions.flatMap(({ id, humans, judges }) =>
    judges.flatMap((judge) => {
      const { items, accuracy, statistic, verdict } = judge;
      return items > 0
        ? { id, items, accuracy, kappa: judge[statistic], peopleAgreement: humans.percentAgreement, verdict }
        : [];
    }),
  );
  return dimensions.length > 0 ? { ...about, dimensions } : null;
}
