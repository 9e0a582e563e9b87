import { badInput } from '../../domain/errors.ts';
import { counted, type Message } from '../../domain/language.ts';
import { nameKey } from '../../domain/names.ts';
import { Masker, type PersonalFinding } from '../../domain/personal-data.ts';
import type { RubricVersion } from '../../domain/project.ts';
import { filterRows, OUTCOME, type RatingTable, REASON } from '../../domain/rating-table.ts';
import { sameLevels, scaleOf } from '../../domain/scale.ts';
import type { StoredRater } from '../../store/raters.ts';

export function screenPersonalData(table: RatingTable, mask: boolean): PersonalFinding[] {
  const masker = new Masker();
  for (const [index, item] of table.items.entries()) {
    const masked = masker.item(item);
    if (mask) table.items[index] = masked;
  }
  for (const [row, remark] of table.remarks) {
    const masked = masker.text(remark, table.items[table.item[row]!]!.id);
    if (mask) table.remarks.set(row, masked);
  }
  return masker.findings;
}

export function markAsPicked(table: RatingTable): void {
  for (let row = 0; row < table.length; row++) {
    const { kind } = table.raters[table.rater[row]!]!;
    const byPerson = kind !== 'judge' && kind !== 'check';
    if (byPerson && table.reason[row] === REASON.random) table.reason[row] = REASON.picked;
  }
}

export function withoutItems(table: RatingTable, isGone: (id: string) => boolean): RatingTable {
  const items = table.items.filter(({ id }) => !isGone(id));
  if (items.length === table.items.length) return table;
  const places = new Map(items.map((item, index) => [item, index]));
  const kept = filterRows(table, (row) => places.has(table.items[table.item[row]!]!));
  return { ...kept, items, item: kept.item.map((index) => places.get(table.items[index]!)!) };
}

/** Exports name a person by their account, which may be linked to a rater of another name. */
export function adoptStoredNames(table: RatingTable, stored: StoredRater[]): void {
  const people = stored.filter(({ kind }) => kind === 'human');
  const names = new Set(people.map(({ name }) => nameKey(name)));
  const byAccount = new Map(people.map((rater) => [nameKey(rater.shownName), rater.name]));
  table.raters = table.raters.map((rater) => {
    const key = nameKey(rater.name);
    return rater.kind === 'human' && !names.has(key) ? { ...rater, name: byAccount.get(key) ?? rater.name } : rater;
  });
}

/** Gives every row a rubric version that the project has, since a rating under any other would count nowhere. */
export function settleVersions(table: RatingTable, versions: RubricVersion[], readUnder: number): Message[] {
  const dimensionIn = (version: number, index: number): RatingTable['dimensions'][number] | undefined =>
    versions
      .find((stored) => stored.version === version)
      ?.rubric.dimensions.find(({ id }) => id === table.dimensions[index]!.id);
  const scales = table.dimensions.map(scaleOf);
  let [unknown, outdated] = [0, 0];
  const verdicts = new Map<number, 'usable' | 'unknown' | ReturnType<typeof scaleOf>>();
  for (let row = 0; row < table.length; row++) {
    const [version, index] = [table.version[row]!, table.dimension[row]!];
    if (version === 0 || version === readUnder) {
      table.version[row] = readUnder;
      continue;
    }
    const key = version * table.dimensions.length + index;
    if (!verdicts.has(key)) {
      const then = dimensionIn(version, index);
      verdicts.set(key, !then ? 'unknown' : sameLevels(then, table.dimensions[index]!) ? 'usable' : scaleOf(then));
    }
    const verdict = verdicts.get(key)!;
    if (verdict === 'unknown') {
      table.version[row] = readUnder;
      unknown++;
    } else if (verdict !== 'usable') {
      const scored = table.outcome[row] === OUTCOME.scored;
      if (scored && verdict.pointOf(scales[index]!.valueAt(table.score[row]!), true) === null)
        throw offOldScale(table, row);
      outdated++;
    }
  }
  const ratings = (count: number): Message => ({
    en: counted('en', count, 'rating names', 'ratings name'),
    pt: counted('pt', count, 'avaliação cita', 'avaliações citam'),
  });
  const notes = [
    unknown > 0 && {
      en: `${ratings(unknown).en} a rubric version that this project does not have; version ${readUnder} is used instead.`,
      pt: `${ratings(unknown).pt} uma versão da rubrica que este projeto não tem; vale a versão ${readUnder}.`,
    },
    outdated > 0 && {
      en: `${ratings(outdated).en} a rubric version with other levels. Such ratings are kept, but are not mixed with today's.`,
      pt: `${ratings(outdated).pt} uma versão da rubrica com outros níveis. Elas são guardadas, mas não se misturam com as atuais.`,
    },
  ];
  return notes.filter((note) => note !== false);
}

function offOldScale(table: RatingTable, row: number): Error {
  const id = JSON.stringify(table.items[table.item[row]!]!.id);
  return badInput(
    `A score for item ${id} is not a level of rubric version ${table.version[row]}, which its row names. Correct or ignore the column of versions.`,
    `Uma nota do item ${id} não é um nível da versão ${table.version[row]} da rubrica, citada na linha. Corrija ou ignore a coluna de versões.`,
  );
}
