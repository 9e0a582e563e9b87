import { badInput } from '../../domain/errors.ts';
import { counted, type Message } from '../../domain/language.ts';
import { nameKey } from '../../domain/names.ts';
import type { RubricVersion } from '../../domain/project.ts';
import { OUTCOME, type RatingTable, rowsByItem } from '../../domain/rating-table.ts';
import type { Dimension } from '../../domain/rubric.ts';
import { type Scale, sameLevels, scaleOf } from '../../domain/scale.ts';
import type { InProject } from '../../platform/database/context.ts';
import { listRaters } from '../../projects/store/raters.ts';
import { listRounds } from '../../projects/store/rounds.ts';
import type { ImportedVersions } from '../api/imports.ts';
import { ratingVersions } from '../store/imports.ts';
import { roundMatcher } from './rounds.ts';

const dimensionIn = (versions: RubricVersion[], version: number, id: string): Dimension | undefined =>
  versions[version - 1]?.rubric.dimensions.find((dimension) => dimension.id === id);

const naming = (count: number): Message => ({
  en: counted('en', count, 'score names', 'scores name'),
  pt: counted('pt', count, 'nota cita', 'notas citam'),
});

/** Gives each row of a correction the version of the rating that it corrects. */
export function keepVersions({ db, project }: InProject, table: RatingTable, batchId: number): Message[] {
  const numbers = new Map(listRaters(db, project.id).map(({ id, kind, name }) => [`${kind} ${nameKey(name)}`, id]));
  const raterIds = table.raters.map(({ kind, name }) => numbers.get(`${kind} ${nameKey(name)}`));
  const places = new Map(table.items.map(({ id }, index) => [id, index]));
  const rowsOf = rowsByItem(table.item, table.items.length);
  const inItsRound = roundMatcher(table, listRounds(db, project.id));
  let overruled = 0;
  for (const [key, raterId, dimension, version, roundId] of ratingVersions(db, batchId)) {
    const isSame = (row: number): boolean =>
      raterIds[table.rater[row]!] === raterId &&
      table.dimensions[table.dimension[row]!]!.id === dimension &&
      (roundId === null || inItsRound(row, roundId));
    const row = places.has(key) ? rowsOf(places.get(key)!).find(isSame) : undefined;
    if (row === undefined) continue;
    if (table.version[row] !== 0 && table.version[row] !== version) overruled++;
    table.version[row] = version;
  }
  const note = {
    en: `${naming(overruled).en} another rubric version than the stored one, which a correction keeps. To change it, undo the earlier import and import this file as a new one.`,
    pt: `${naming(overruled).pt} uma versão da rubrica diferente da guardada, que uma correção mantém. Para mudá-la, desfaça a importação anterior e importe este arquivo como novo.`,
  };
  return overruled > 0 ? [note] : [];
}

/** Gives every row a rubric version that the project has, since a rating under any other would count nowhere. */
export function settleVersions(table: RatingTable, versions: RubricVersion[], readUnder: number): Message[] {
  const scales = table.dimensions.map(scaleOf);
  const scalesThen = new Map<number, Scale | undefined>();
  let unknown = 0;
  for (let row = 0; row < table.length; row++) {
    const [version, index] = [table.version[row]!, table.dimension[row]!];
    if (version === 0 || version === readUnder) {
      table.version[row] = readUnder;
      continue;
    }
    const key = version * table.dimensions.length + index;
    if (!scalesThen.has(key)) {
      const dimension = dimensionIn(versions, version, table.dimensions[index]!.id);
      scalesThen.set(key, dimension && scaleOf(dimension));
    }
    const then = scalesThen.get(key);
    if (!then) {
      table.version[row] = readUnder;
      unknown++;
    } else if (table.outcome[row] === OUTCOME.scored) {
      if (then.pointOf(scales[index]!.valueAt(table.score[row]!), true) === null) throw offOldScale(table, row);
    }
  }
  const note = {
    en: `${naming(unknown).en} a rubric version that this project does not have; version ${readUnder} is used instead.`,
    pt: `${naming(unknown).pt} uma versão da rubrica que este projeto não tem; vale a versão ${readUnder}.`,
  };
  return unknown > 0 ? [note] : [];
}

function offOldScale(table: RatingTable, row: number): Error {
  const id = JSON.stringify(table.items[table.item[row]!]!.id);
  return badInput(
    `A score for item ${id} belongs to rubric version ${table.version[row]}, but is not one of that version's levels. Correct the score, or the column of versions.`,
    `Uma nota do item ${id} pertence à versão ${table.version[row]} da rubrica, mas não é um dos níveis dessa versão. Corrija a nota ou a coluna de versões.`,
  );
}

/** How many rows each version gets, and how many of them the newest version's figures leave out. */
export function countVersions(
  table: RatingTable,
  versions: RubricVersion[],
): Pick<ImportedVersions, 'stored' | 'setAside'> {
  const counts: number[][] = [];
  for (let row = 0; row < table.length; row++) {
    counts[table.version[row]!] ??= table.dimensions.map(() => 0);
    counts[table.version[row]!]![table.dimension[row]!]!++;
  }
  const result: ReturnType<typeof countVersions> = { stored: [], setAside: 0 };
  counts.forEach((byDimension, version) => {
    result.stored.push({ version, ratings: byDimension.reduce((sum, count) => sum + count) });
    if (version >= versions.length) return;
    for (const [index, { id }] of table.dimensions.entries()) {
      const [then, now] = [dimensionIn(versions, version, id), dimensionIn(versions, versions.length, id)];
      if (!(then && now && sameLevels(then, now))) result.setAside += byDimension[index]!;
    }
  });
  return result;
}
