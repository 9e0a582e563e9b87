import { basename } from 'node:path';
import type { ColumnChoice, ReadAs, SheetPreview } from '../../domain/columns.ts';
import type { ImportDecisions, ImportName, ImportPlan, ScaleAnswer } from '../../domain/imports.ts';
import { counted, type Message } from '../../domain/language.ts';
import { nameKey } from '../../domain/names.ts';
import { maskText } from '../../domain/personal-data.ts';
import type { RatingTable } from '../../domain/rating-table.ts';
import type { Rubric } from '../../domain/rubric.ts';
import { readRatings } from '../../files/read-ratings.ts';
import type { SourceFile } from '../../files/source.ts';
import { listRaters } from '../../store/raters.ts';
import { listRubrics } from '../../store/rubrics.ts';
import { erasedItems } from '../../store/transfer/erased.ts';
import { itemKeys } from '../../store/transfer/history.ts';
import { listImports, type StoredImport } from '../../store/transfer/imports.ts';
import type { InProject } from '../context.ts';
import { withAnswers } from './answer-scales.ts';
import { allNew, type Comparison, compareTable } from './compare-table.ts';
import { activeImport, areAkin, correctionOf, likelyCorrected, stemOf } from './earlier-imports.ts';
import { fingerprintOf } from './fingerprint.ts';
import { chooseRubric, type RubricChoice } from './import-rubric.ts';
import { adoptStoredNames, markAsPicked, screenPersonalData, settleVersions, withoutItems } from './prepare-table.ts';

export interface ImportRequest extends ImportDecisions {
  inputs: { file: SourceFile; as: ReadAs; choices?: ColumnChoice[] }[];
  /** As in `--column`. */
  columns?: string[] | undefined;
  rubric?: Rubric | undefined;
  scales?: ScaleAnswer[] | undefined;
}

export interface PlannedImport {
  name: string;
  plan: ImportPlan;
  sheets: SheetPreview[];
  guesses: Message[];
  warnings: Message[];
  table: RatingTable;
  choice: RubricChoice;
  comparison: Comparison;
  fingerprint: string;
  replaced: StoredImport | undefined;
}

const named = ({ id, name }: StoredImport): ImportName => ({ id, name });

/** Reads the files and works out what importing them would do. It writes nothing. */
export async function planImport(target: InProject | undefined, request: ImportRequest): Promise<PlannedImport> {
  const imports = target ? listImports(target.db, target.project.id) : [];
  const replaced = request.replace === undefined ? undefined : activeImport(imports, request.replace);
  const { read, choice } = await readUnderRubric(target, request);
  const name = request.inputs.map(({ file }) => basename(file.name)).join(', ');

  if (request.picked) markAsPicked(read.table);
  const [rater, ...others] = read.table.raters;
  const namedAfterFile = others.length === 0 && nameKey(rater?.name ?? '') === nameKey(stemOf(name));
  const fingerprint = fingerprintOf(read.table, { withNames: !namedAfterFile });
  const table = target ? withoutItems(read.table, erasedItems(target.db, target.project)) : read.table;
  const personalData = screenPersonalData(table, request.mask ?? false);
  const warnings = [
    ...read.warnings,
    ...choice.notes,
    ...settleVersions(table, target ? listRubrics(target.db, target.project.id) : [], choice.version),
    ...erasedNote(read.table.items.length - table.items.length),
    ...personalIdNote(table),
  ];
  const raters = table.raters.map(({ name, kind }) => ({ name, kind, ratings: 0 }));
  for (const index of table.rater) raters[index]!.ratings++;

  if (target) adoptStoredNames(table, listRaters(target.db, target.project.id));
  const comparison = target ? target.db.read(() => compareTable(target, table)) : allNew(table);
  const { items, ratings, changes, ratingClashes, itemClashes } = comparison;
  const conflicts = { ratings: ratingClashes.length, items: itemClashes.length };
  const plan: ImportPlan = { items, ratings, raters, changes, conflicts, personalData };

  const active = imports.filter(({ state }) => state === 'active');
  const alike = active.filter((entry) => entry.fingerprint === fingerprint && entry !== replaced);
  const same = alike.find((entry) => ratings.added === 0 || areAkin(entry.name, name));
  if (same) plan.repeats = named(same);
  else if (alike[0] && namedAfterFile) plan.twin = named(alike[0]);
  const earlier = replaced ?? (same ? undefined : likelyCorrected(active, name, comparison));
  if (earlier) plan.correction = correctionOf(target!, earlier, comparison);

  const { sheets, guesses } = read;
  return { name, plan, sheets, guesses, warnings, table, choice, comparison, fingerprint, replaced };
}

type Read = Awaited<ReturnType<typeof readRatings>>;

async function readUnderRubric(
  target: InProject | undefined,
  { inputs, columns, rubric: given, replace, scales }: ImportRequest,
): Promise<{ read: Read; choice: RubricChoice }> {
  const options = { inputs, columns, knownIds: target ? itemKeys(target.db, target.project.id) : new Set<string>() };
  let inferred: Read | undefined;
  const infer = async (): Promise<{ rubric: Rubric; byPeople: boolean }> => {
    inferred = await readRatings(options);
    const byPeople = inferred.table.raters.some(({ kind }) => kind !== 'judge' && kind !== 'check');
    return { rubric: inferred.rubric, byPeople };
  };
  const choice = withAnswers(await chooseRubric({ target, given, replace, infer }), scales);
  const settled = inferred && (inferred.rubric === choice.rubric || inferred.table.length === 0);
  return { choice, read: settled ? inferred! : await readRatings({ ...options, rubric: choice.rubric }) };
}

function erasedNote(count: number): Message[] {
  if (count === 0) return [];
  const note = {
    en: `Left out, because an owner erased them from this project: ${counted('en', count, 'item', 'items')}.`,
    pt: `De fora, porque um proprietário os apagou deste projeto: ${counted('pt', count, 'item', 'itens')}.`,
  };
  return [note];
}

/** A few ids of any kind pass for a CPF by chance, so most of them must look personal. */
function personalIdNote({ items }: RatingTable): Message[] {
  const sample = items.slice(0, 100);
  const note = {
    en: 'The ids look like personal data. Ids are never masked, since files join on them: use another column as the id.',
    pt: 'Os ids parecem dados pessoais. Ids nunca são mascarados, pois ligam os arquivos entre si: use outra coluna como id.',
  };
  return sample.filter(({ id }) => maskText(id) !== id).length * 2 > sample.length ? [note] : [];
}
