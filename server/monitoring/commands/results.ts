import { badInput } from '../../domain/errors.ts';
import { cliLanguage, tell } from '../../platform/cli/terminal.ts';
import { presentReport, type ReportFlags } from '../../reports/commands/present-report.ts';
import { readTable } from '../../reports/from-files.ts';
import { tableResults } from '../results.ts';
import { resultsDocument } from '../wording/trend.ts';

interface Flags extends Omit<ReportFlags, 'by'> {
  judges: string[];
  judge?: string;
  human?: string[];
  by?: string;
  timeZone?: string;
}

export async function results({ by, ...flags }: Flags): Promise<void> {
  const { table, notices, doubt } = await readTable(flags);
  tell(...notices);
  const names = table.raters.flatMap(({ kind, name }) => (kind === 'judge' ? name : []));
  if (flags.judge === undefined && names.length > 1)
    throw badInput(
      `Name one judge with --judge: ${names.join(', ')}.`,
      `Indique um juiz com --judge: ${names.join(', ')}.`,
    );
  const { report, trend } = tableResults(
    { ...table, timeZone: flags.timeZone },
    { judge: flags.judge ?? names[0], by },
  );
  const inputs = [...flags.judges, ...(flags.human ?? [])];
  presentReport(
    { json: report, word: () => resultsDocument(report, trend, cliLanguage()), inputs, doubt },
    { ...flags, details: true },
  );
}
