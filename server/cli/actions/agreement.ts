import { agreementDocument } from '../../report/agreement/document.ts';
import { readTable } from '../../workflows/reports/from-files.ts';
import { measureAgreement } from '../../workflows/reports/measure.ts';
import { presentReport, type ReportFlags } from '../present-report.ts';
import { cliLanguage, tell } from '../terminal.ts';

export async function agreement(files: string[], flags: ReportFlags): Promise<void> {
  const { table, source, notices } = await readTable({
    human: files,
    items: flags.items,
    rubric: flags.rubric,
    columns: flags.column,
  });
  tell(...notices);
  const report = measureAgreement(table, { by: flags.by });
  presentReport(
    { json: report, word: (depth) => agreementDocument(report, source, cliLanguage(), depth), inputs: files },
    flags,
  );
}
