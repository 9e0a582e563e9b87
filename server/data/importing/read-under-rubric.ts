import type { ColumnChoice, ReadAs } from '../../domain/columns.ts';
import { UserError } from '../../domain/errors.ts';
import { advice, type Message, sentences } from '../../domain/language.ts';
import type { RubricVersion } from '../../domain/project.ts';
import { ReadingQuestion } from '../../domain/readings.ts';
import type { Rubric } from '../../domain/rubric.ts';
import { brokenDimensions } from '../../domain/rubric-diff.ts';
import type { InProject } from '../../platform/database/context.ts';
import type { SourceFile } from '../../platform/formats/source.ts';
import { itemKeys } from '../../projects/store/history.ts';
import { listRubrics } from '../../projects/store/rubrics.ts';
import { type ReadOptions, readRatings } from '../../reading/read-ratings.ts';
import type { ImportDecisions, ScaleAnswer } from '../api/imports.ts';
import type { StoredImport } from '../store/imports.ts';
import { chooseRubric, type RubricChoice } from './import-rubric.ts';

type Read = Awaited<ReturnType<typeof readRatings>>;

/** Chooses the rubric for an import's files, and reads them under it. */
export async function readUnderRubric(
  target: InProject | undefined,
  { inputs, columns, rubric: given, version }: ImportRequest,
  replaced: StoredImport | undefined,
): Promise<{ read: Read; choice: RubricChoice }> {
  const knownIds = target ? itemKeys(target.db, target.project.id) : new Set<string>();
  const options = { inputs, columns, knownIds, everyRound: true };
  let inferred: Read | undefined;
  const byPeople = ({ table }: Read): boolean => table.raters.some(({ kind }) => kind !== 'judge' && kind !== 'check');
  const infer = async (): Promise<{ rubric: Rubric; byPeople: boolean }> => {
    inferred = await readRatings(options);
    return { rubric: inferred.rubric, byPeople: byPeople(inferred) };
  };
  const choice = await chooseRubric({ target, given, version, replaced, infer });
  if (inferred && (inferred.rubric === choice.rubric || inferred.table.length === 0)) return { choice, read: inferred };
  try {
    const read = await readRatings({ ...options, rubric: choice.rubric });
    // A typo such as 33 is about to become a level, and only the reading without a rubric warns of it.
    const seriousWarnings = inferred && choice.rewrites && byPeople(inferred) ? inferred.warnings : [];
    read.warnings.push(...seriousWarnings.filter(({ en }) => !read.warnings.some((warning) => warning.en === en)));
    return { choice, read };
  } catch (error) {
    if (!(error instanceof UserError) || error instanceof ReadingQuestion || !target) throw error;
    const fitting = await fittingVersion(listRubrics(target.db, target.project.id), choice, options);
    if (fitting === undefined) throw error;
    throw new UserError(error.code, sentences(error.text, versionHint(choice.version, fitting, replaced)));
  }
}

/** The newest version under which the files can be read. Each set of levels is tried once. */
async function fittingVersion(
  versions: RubricVersion[],
  failed: RubricVersion,
  options: ReadOptions,
): Promise<number | undefined> {
  const tried = [failed.rubric];
  for (const { version, rubric } of versions.length > 1 ? versions.toReversed() : []) {
    if (tried.some((other) => brokenDimensions(rubric, other).length === 0)) continue;
    tried.push(rubric);
    const read = await readRatings({ ...options, rubric }).catch(() => undefined);
    if (read?.table.length) return version;
  }
  return undefined;
}

function versionHint(readUnder: number, fitting: number, replaced: StoredImport | undefined): Message {
  const fits = {
    en: `The file was read under version ${readUnder} of the rubric, but fits version ${fitting}.`,
    pt: `O arquivo foi lido com a versão ${readUnder} da rubrica, mas cabe na versão ${fitting}.`,
  };
  if (replaced?.versions.length) {
    return sentences(fits, {
      en: 'A correction keeps the version of the import that it replaces; scores given under another one need a new import.',
      pt: 'Uma correção mantém a versão da importação que substitui; notas dadas com outra pedem uma nova importação.',
    });
  }
  return sentences(
    fits,
    advice({
      page: {
        en: 'If its scores were given under that one, choose it above.',
        pt: 'Se as notas foram dadas com essa, escolha-a acima.',
      },
      terminal: {
        en: `If its scores were given under that one, use --rubric ${fitting}; if it corrects an import, use --replace.`,
        pt: `Se as notas foram dadas com essa, use --rubric ${fitting}; se ele corrige uma importação, use --replace.`,
      },
    }),
  );
}

export interface ImportRequest extends ImportDecisions {
  inputs: { file: SourceFile; as: ReadAs; choices?: ColumnChoice[] }[];
  /** As in `--column`. */
  columns?: string[] | undefined;
  rubric?: Rubric | undefined;
  /** Answers to the preview's questions, which have no part in the plan. */
  scales?: ScaleAnswer[] | undefined;
  /** The `digest` of the preview that was confirmed. */
  previewed?: string | undefined;
}
