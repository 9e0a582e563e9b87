import { badInput } from '../domain/errors.ts';
import type { RatingTable } from '../domain/rating-table.ts';
import { toCsv } from '../platform/formats/csv-writer.ts';
import { longRows } from '../reading/long-rows.ts';
import { requireBothSides } from '../reports/measure.ts';
import { calibrateTable } from './analysis/calibrate-table.ts';
import { judgedDimensions, judgeNamed } from './analysis/judged.ts';
import { heldOut } from './analysis/split.ts';
import { rankForReview } from './analysis/triage/ranking.ts';
import { selectiveTrust } from './analysis/triage/selective-trust.ts';
import type { CalibratedJudges } from './api/results.ts';
import type { Ranking, SelectiveTrust } from './api/triage.ts';
import { skippedText } from './wording/validation.ts';

/** Files have no project to take a seed from. */
export const SEED = 'banca';

/** The table's other judges are the panel. With a target, also finds the confidence from which the judge meets it. */
export function triageTable(
  table: RatingTable,
  name: string,
  target?: number,
): Ranking & { selective?: SelectiveTrust[] } {
  const judge = judgeNamed(table, name);
  const panel = [...table.raters.keys()].filter((rater) => rater !== judge && table.raters[rater]!.kind === 'judge');
  const dimensions = judgedDimensions(table);
  return {
    ...rankForReview(dimensions, judge, panel, heldOut(table.items, SEED, 0)),
    ...(target && { selective: dimensions.map((judged) => selectiveTrust(judged, judge, panel, target)) }),
  };
}

export function calibrateToCsv(table: RatingTable, validationShare: number): { report: CalibratedJudges; csv: string } {
  requireBothSides(table);
  const { report, mapped } = calibrateTable(table, heldOut(table.items, SEED, validationShare));
  if (report.devItems === 0) {
    const fits = report.judges[0]!.maps;
    throw badInput(
      `No map can be fitted. ${fits.map((fit) => skippedText(fit, 'en')).join(' ')}`,
      `Não é possível ajustar nenhum mapa. ${fits.map((fit) => skippedText(fit, 'pt')).join(' ')}`,
    );
  }
  const { header, rows } = longRows(
    { ...mapped, raters: mapped.raters.map((rater) => ({ ...rater, kind: 'judge' })) },
    ['split'],
  );
  return { report, csv: toCsv(header, rows) };
}
