import { type ImportDecisions, isNeedless } from '../../domain/imports.ts';
import { importFiles } from '../../workflows/transfer/import-files.ts';
import { loadRubric, readSource } from '../../workflows/transfer/local-files.ts';
import { withDatabase } from '../database.ts';
import { cliLanguage, printJson, tell } from '../terminal.ts';
import { IMPORT_TEXT, planLines, showProgress } from './import-output.ts';

interface Options extends ImportDecisions {
  project: string;
  rubric?: string;
  as?: 'items' | 'human' | 'judges';
  column?: string[];
  dryRun?: boolean;
  data: string;
  json?: boolean;
}

export async function runImport(paths: string[], options: Options): Promise<void> {
  const text = IMPORT_TEXT[cliLanguage()];
  const inputs = paths.map((path) => ({ file: readSource(path), as: options.as ?? ('auto' as const) }));
  const given = options.rubric === undefined ? undefined : await loadRubric(options.rubric);
  const request = { ...options, inputs, columns: options.column, rubric: given?.rubric };
  const result = await withDatabase(
    options.data,
    (db) =>
      importFiles(db, options.project, request, {
        dryRun: options.dryRun,
        onWait: () => console.error(text.waiting),
        onPlan({ plan, guesses, warnings }) {
          tell(...guesses, ...warnings);
          for (const line of planLines(plan, options)) console.error(line);
        },
        onProgress: showProgress(),
      }),
    { create: true },
  );
  const { plan, ...outcome } = result;
  if (options.json) printJson({ ...outcome, ...plan });
  else if (isNeedless(plan, options)) console.log(text.repeats(plan.repeats!.id));
  else console.log(result.import === null ? text.dryRun : text.done(result.import, result.project));
}
