import { badInput } from '../../domain/errors.ts';
import { calibrationDocument } from '../../report/calibration/validation.ts';
import { calibrateToCsv } from '../../workflows/calibration/on-files.ts';
import { checkOutputs, writeOutput } from '../../workflows/outputs.ts';
import { readTable } from '../../workflows/reports/from-files.ts';
import { printDocument } from '../print-document.ts';
import { cliLanguage, printJson, tell } from '../terminal.ts';

interface CalibrateFlags {
  human: string[];
  judges: string[];
  items?: string[];
  rubric?: string;
  column?: string[];
  out: string;
  validation?: number;
  json?: boolean;
}

export async function calibrate(flags: CalibrateFlags): Promise<void> {
  const { human, judges, items = [], rubric, out } = flags;
  if (/\.(jsonl?|xlsx|tsv)$/i.test(out)) {
    throw badInput(
      `${out}: the mapped scores are written as CSV.`,
      `${out}: as notas convertidas são gravadas em CSV.`,
    );
  }
  checkOutputs([out], [...human, ...judges, ...items, rubric]);
  const { table, notices } = await readTable({ human, judges, items, rubric, columns: flags.column });
  tell(...notices);
  const { report, csv } = calibrateToCsv(table, flags.validation ?? 0);
  writeOutput(out, csv);
  if (flags.json) printJson(report);
  else printDocument(calibrationDocument(report, cliLanguage()));
  tell({ en: `Wrote the mapped scores to ${out}.`, pt: `As notas convertidas foram gravadas em ${out}.` });
}
