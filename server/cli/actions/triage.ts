import { badInput } from '../../domain/errors.ts';
import { basisText, flagText, triageDocument } from '../../report/calibration/triage.ts';
import { triageTable } from '../../workflows/calibration/on-files.ts';
import { readTable } from '../../workflows/reports/from-files.ts';
import { printDocument } from '../print-document.ts';
import { cliLanguage, printJson, tell } from '../terminal.ts';

interface TriageFlags {
  judges: string[];
  human?: string[];
  items?: string[];
  rubric?: string;
  judge: string;
  column?: string[];
  target?: number;
  top: number;
  json?: boolean;
}

export async function triage(flags: TriageFlags): Promise<void> {
  if (flags.target && !flags.human) {
    throw badInput(
      "--target needs people's ratings of a random sample: add --human FILE.",
      '--target exige avaliações humanas de uma amostra aleatória: acrescente --human ARQUIVO.',
    );
  }
  const language = cliLanguage();
  const { table, notices } = await readTable({ ...flags, columns: flags.column });
  tell(...notices);
  const ranking = triageTable(table, flags.judge, flags.target);
  if (!flags.json) return printDocument(triageDocument(ranking, flags.top, language));

  tell({ en: basisText(ranking.basis, 'en'), pt: basisText(ranking.basis, 'pt') });
  const items = ranking.items.map((item) => ({ ...item, reasons: item.flags.map((flag) => flagText(flag, language)) }));
  printJson({ ...ranking, items });
}
