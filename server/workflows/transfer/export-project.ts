import { GOLD_SOURCE, GOLD_SOURCES, goldOf } from '../../analysis/gold.ts';
import type { ExportPart, ExportRequest } from '../../domain/exports.ts';
import type { Item } from '../../domain/item.ts';
import { counted, type Message } from '../../domain/language.ts';
import { nameKey } from '../../domain/names.ts';
import { filterRows, type Rater, type RaterKind, type RatingTable } from '../../domain/rating-table.ts';
import { scaleOf } from '../../domain/scale.ts';
import { itemRows } from '../../files/exports/item-rows.ts';
import { rubricRows } from '../../files/exports/rubric-rows.ts';
import { type Rows, writeRows } from '../../files/exports/write-rows.ts';
import { longRows, NOT_APPLICABLE } from '../../files/long-rows.ts';
import { rubricToYaml } from '../../files/rubric.ts';
import { eachItem } from '../../store/items.ts';
import { listRaters } from '../../store/raters.ts';
import { loadTable } from '../../store/rating-table.ts';
import { currentRubric } from '../../store/rubrics.ts';
import type { InProject } from '../context.ts';
import { exportArchive } from './archive.ts';
import { pseudonymisedRaters } from './pseudonyms.ts';

export interface Exported {
  content: string | Uint8Array;
  /** For ratings and gold: the rubric that they are read with, as YAML. */
  rubric?: string;
  notes: Message[];
}

const KINDS: Record<'human' | 'judges', RaterKind[]> = { human: ['human'], judges: ['judge', 'check'] };

export async function exportProject(
  target: InProject,
  { what, format, pseudonymise = false }: ExportRequest,
): Promise<Exported> {
  const { db, project } = target;
  if (format === 'banca') return { content: await exportArchive(target, pseudonymise), notes: [] };
  return db.read(() => {
    const { rubric } = currentRubric(db, project.id);
    if (format === 'yaml') return { content: rubricToYaml(rubric), notes: [] };
    if (what === 'rubric') return { content: writeRows(rubricRows(rubric), format), notes: [] };
    if (what === 'items')
      return {
        content: writeRows(
          itemRows(() => itemsOf(target)),
          format,
        ),
        notes: [],
      };

    const { table, outdated } = loadTable(db, project.id, { full: what !== 'gold' });
    if (pseudonymise) table.raters = pseudonymisedRaters(table.raters, listRaters(db, project.id));
    const left = outdated.reduce((sum, { ratings }) => sum + ratings, 0);
    const note = {
      en: `Left out, as in the reports: ${counted('en', left, 'rating', 'ratings')} made before the rubric's levels changed. An archive (.banca) holds everything.`,
      pt: `De fora, como nos relatórios: ${counted('pt', left, 'avaliação feita', 'avaliações feitas')} antes da mudança nos níveis da rubrica. Um pacote (.banca) guarda tudo.`,
    };
    return {
      content: writeRows(ratingRows(table, what), format),
      rubric: rubricToYaml(rubric),
      notes: left > 0 ? [note] : [],
    };
  });
}

function* itemsOf({ db, project }: InProject): Generator<Item> {
  for (const { item } of eachItem(db, project.id)) yield item;
}

function ratingRows(table: RatingTable, what: Exclude<ExportPart, 'items' | 'rubric'>): Rows {
  if (what === 'gold') return { header: ['id', 'dimension', 'gold', 'gold_source', 'reason'], rows: goldRows(table) };
  const isWanted = ({ kind }: Rater): boolean => KINDS[what].includes(kind);
  const kept = filterRows(table, (row) => isWanted(table.raters[table.rater[row]!]!));
  const raters = table.raters.filter(isWanted);
  const places = table.raters.map((rater) => raters.indexOf(rater));
  const own = { ...kept, raters: namedApart(raters), rater: kept.rater.map((rater) => places[rater]!) };
  // `kind` tells a later import whose ratings these are, whatever the raters are called.
  return longRows(own, what === 'human' ? ['reason', 'rubric_version', 'kind'] : ['outcome', 'rubric_version', 'kind']);
}

/** An account can bear the name of an imported rater who is somebody else, and a file knows raters by name alone. */
function namedApart(raters: Rater[]): Rater[] {
  const seen = new Map<string, number>();
  return raters.map((rater) => {
    const count = (seen.get(nameKey(rater.name)) ?? 0) + 1;
    seen.set(nameKey(rater.name), count);
    return count > 1 ? { ...rater, name: `${rater.name} (${count})` } : rater;
  });
}

function* goldRows(table: RatingTable): Rows['rows'] {
  const golds = table.dimensions.map((dimension, index) => ({
    id: dimension.id,
    scale: scaleOf(dimension),
    ...goldOf(table, index),
  }));
  for (const [item, { id: key }] of table.items.entries()) {
    for (const { id, scale, source, point, random } of golds) {
      const from = source[item]!;
      if (from === GOLD_SOURCE.none) continue;
      const gold =
        from === GOLD_SOURCE.not_applicable
          ? NOT_APPLICABLE
          : from === GOLD_SOURCE.unsettled
            ? ''
            : scale.valueAt(point[item]!);
      yield [key, id, gold, GOLD_SOURCES[from], random[item] ? 'random' : 'picked'];
    }
  }
}
