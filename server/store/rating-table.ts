import type { Item } from '../domain/item.ts';
import type { RubricVersion } from '../domain/project.ts';
import {
  lengthOf,
  MARK,
  OUTCOME,
  type Rater,
  type RatingTable,
  REASON,
  TableBuilder,
  type TableItem,
} from '../domain/rating-table.ts';
import type { LevelValue, Rubric } from '../domain/rubric.ts';
import { sameLevels, scaleOf } from '../domain/scale.ts';
import type { Db } from './database.ts';
import { eachItem, findItem, type StoredItem } from './items.ts';
import { listRaters, type StoredRater } from './raters.ts';
import { listRubrics } from './rubrics.ts';

export interface ProjectTable extends RubricVersion {
  table: RatingTable;
  /** The database's number for each of the table's items. */
  itemIds: number[];
  /** Ratings that are kept but not in the table, because their dimension's levels have since changed. */
  outdated: { dimension: string; version: number; ratings: number }[];
}

export interface TableOptions {
  /** Keep whole texts and every remark, not only the texts' beginnings and the replies that gave no score. */
  full?: boolean;
  /** Only these items, by the ids that users see. Cheap enough for the request thread when they are few. */
  items?: string[];
  /** Read the project under this rubric version instead of the newest. */
  version?: number;
}

const EXCERPT_LENGTH = 400;

type Row = [
  itemId: number,
  raterId: number,
  dimension: string,
  value: LevelValue | null,
  outcome: number,
  reason: number,
  marks: number,
  version: number,
  confidence: number | null,
  remark: string | null,
];

/** The project's current ratings: of each rater's for an item and dimension, the last blind one, or else the last. */
export function loadTable(db: Db, projectId: number, options: TableOptions = {}): ProjectTable {
  return db.read(() => {
    const versions = listRubrics(db, projectId);
    const { rubric, version } = versions.find((stored) => stored.version === options.version) ?? versions.at(-1)!;
    const dimensions = usableDimensions(rubric, versions);
    const examples = exampleItems(versions);
    const storedRaters = new Map(listRaters(db, projectId).map((rater) => [rater.id, rater]));

    const items: TableItem[] = [];
    const itemIndex = new Map<number, number>();
    for (const { itemId, item } of chosenItems(db, projectId, options.items)) {
      itemIndex.set(itemId, items.length);
      const shown: TableItem = options.full ? item : shortened(item);
      items.push(examples.has(item.id) ? { ...shown, example: true } : shown);
    }
    const itemIds = [...itemIndex.keys()];

    const builder = new TableBuilder();
    const raters = new RaterIndex(storedRaters);
    const outdated = new Map<string, ProjectTable['outdated'][number]>();
    const current = new Map<number, Row>();
    const flush = (): void => {
      for (const [
        itemId,
        raterId,
        id,
        value,
        outcome,
        reason,
        marks,
        ratedUnder,
        confidence,
        remark,
      ] of current.values()) {
        const dimension = dimensions.get(id)!;
        builder.add({
          item: itemIndex.get(itemId)!,
          rater: raters.indexOf(raterId),
          dimension: dimension.index,
          score: value === null ? Number.NaN : dimension.scale.pointOf(value, true)!,
          outcome,
          reason,
          marks,
          version: ratedUnder,
          confidence: confidence ?? Number.NaN,
          remark: remark ?? undefined,
        });
      }
      current.clear();
    };

    let lastItem = -1;
    for (const row of ratingRows(db, projectId, options, itemIds)) {
      const [itemId, raterId, id] = row;
      if (itemId !== lastItem) flush();
      lastItem = itemId;
      if (!itemIndex.has(itemId)) continue;
      const dimension = dimensions.get(id);
      if (dimension?.versions.has(row[7])) {
        const key = raters.indexOf(raterId) * dimensions.size + dimension.index;
        const earlier = current.get(key);
        if (!earlier || standing(row) >= standing(earlier)) current.set(key, row);
      } else {
        const key = `${row[7]} ${id}`;
        outdated.set(key, { dimension: id, version: row[7], ratings: (outdated.get(key)?.ratings ?? 0) + 1 });
      }
    }
    flush();

    const table = builder.build(rubric.dimensions, items, raters.raters);
    return { table, rubric, version, itemIds, outdated: [...outdated.values()] };
  });
}

/** Grouped by item, oldest first. */
function ratingRows(db: Db, projectId: number, options: TableOptions, itemIds: number[]): Iterable<Row> {
  const select = `SELECT item_id, rater_id, dimension, value, outcome, reason, marks, version, confidence,
    CASE WHEN ? OR outcome > ${OUTCOME.not_applicable} THEN remark END FROM active_ratings`;
  const full = options.full ? 1 : 0;
  const scope = options.items ? 'SELECT value FROM json_each(?)' : 'SELECT id FROM items WHERE project_id = ?';
  const parameter = options.items ? JSON.stringify(itemIds) : projectId;
  return db.tuples<Row>(`${select} WHERE item_id IN (${scope}) ORDER BY item_id, id`, full, parameter);
}

function standing([, , , , , reason, marks]: Row): number {
  if (reason === REASON.practice) return 0;
  return marks & MARK.notBlind ? 1 : 2;
}

function chosenItems(db: Db, projectId: number, keys: string[] | undefined): Iterable<StoredItem> {
  return keys ? [...new Set(keys)].flatMap((key) => findItem(db, projectId, key) ?? []) : eachItem(db, projectId);
}

/** By id: each dimension's place and scale, and the versions in which it had the same levels. */
function usableDimensions(
  rubric: Rubric,
  versions: RubricVersion[],
): Map<string, { index: number; scale: ReturnType<typeof scaleOf>; versions: Set<number> }> {
  return new Map(
    rubric.dimensions.map((dimension, index) => {
      const alike = versions.filter((other) =>
        other.rubric.dimensions.some((candidate) => candidate.id === dimension.id && sameLevels(candidate, dimension)),
      );
      const numbers = new Set(alike.map((other) => other.version));
      return [dimension.id, { index, scale: scaleOf(dimension), versions: numbers }];
    }),
  );
}

/** An item stays an example after a later version drops it: reviewers and judges have seen its answer. */
export function exampleItems(versions: RubricVersion[]): Set<string> {
  const levels = versions.flatMap(({ rubric }) => rubric.dimensions.flatMap((dimension) => dimension.levels));
  return new Set(levels.flatMap((level) => level.examples.flatMap((example) => example.item ?? [])));
}

function shortened(item: Item): TableItem {
  const short: TableItem = item;
  if (item.response && item.response.length > EXCERPT_LENGTH) short.responseLength = lengthOf(item);
  for (const key of ['input', 'context', 'expected', 'response'] as const) {
    const text = item[key];
    // A slice would keep the whole text alive in memory; a clone of it does not.
    if (text && text.length > EXCERPT_LENGTH) short[key] = structuredClone(text.slice(0, EXCERPT_LENGTH));
  }
  return short;
}

/** Numbers the raters that occur, and makes one of those linked to the same account. */
class RaterIndex {
  readonly raters: Rater[] = [];
  private readonly byId = new Map<number, number>();
  private readonly byUser = new Map<number, number>();

  constructor(private readonly stored: Map<number, StoredRater>) {}

  indexOf(raterId: number): number {
    let index = this.byId.get(raterId);
    if (index !== undefined) return index;
    const { kind, shownName, model, userId } = this.stored.get(raterId)!;
    index = userId === null ? undefined : this.byUser.get(userId);
    index ??= this.raters.push({ name: shownName, kind, ...(model && { model }) }) - 1;
    if (userId !== null) this.byUser.set(userId, index);
    this.byId.set(raterId, index);
    return index;
  }
}
