import type { Project } from '../domain/project.ts';
import { OUTCOME, type RatingTable } from '../domain/rating-table.ts';
import { scaleOf } from '../domain/scale.ts';
import type { Db } from './database.ts';
import { putItem } from './items.ts';
import { ensureRater } from './raters.ts';
import { insertRating } from './ratings.ts';

export interface WriteTableOptions {
  /** The rubric version of rows that name none. */
  version: number;
  /** Called inside each turn's transaction. */
  onProgress?: (done: number, total: number) => void;
}

/** Writes a table's items and ratings under a batch, in short turns. The caller then activates the batch. */
export function writeTable(
  db: Db,
  project: Project,
  batchId: number,
  table: RatingTable,
  { version, onProgress }: WriteTableOptions,
): void {
  const total = table.items.length + table.length;
  const scales = table.dimensions.map(scaleOf);
  const now = Date.now();
  const raterIds: number[] = [];
  const itemIds: number[] = [];

  db.writeInTurns(table.raters.length, (index) => raterIds.push(ensureRater(db, project.id, table.raters[index]!)));
  db.writeInTurns(
    table.items.length,
    (index) => {
      const { example: _example, responseLength: _length, ...item } = table.items[index]!;
      itemIds.push(putItem(db, project, batchId, item));
    },
    (done) => onProgress?.(done, total),
  );
  db.writeInTurns(
    table.length,
    (row) => {
      const dimension = table.dimension[row]!;
      const outcome = table.outcome[row]!;
      const confidence = table.confidence[row]!;
      const rating = {
        itemId: itemIds[table.item[row]!]!,
        raterId: raterIds[table.rater[row]!]!,
        batchId,
        dimension: table.dimensions[dimension]!.id,
        value: outcome === OUTCOME.scored ? scales[dimension]!.valueAt(table.score[row]!) : null,
        version: table.version[row] || version,
        outcome,
        reason: table.reason[row]!,
        marks: table.marks[row]!,
        confidence: Number.isNaN(confidence) ? null : confidence,
        remark: table.remarks.get(row),
      };
      insertRating(db, project.id, rating, now);
    },
    (done) => onProgress?.(table.items.length + done, total),
  );
}

/** Finds each item's rows without a search. */
export function rowsByItem(table: RatingTable): (item: number) => Int32Array {
  const starts = new Int32Array(table.items.length + 1);
  for (const item of table.item) starts[item + 1]!++;
  for (let item = 0; item < table.items.length; item++) starts[item + 1]! += starts[item]!;
  const next = starts.slice();
  const rows = new Int32Array(table.length);
  for (let row = 0; row < table.length; row++) rows[next[table.item[row]!]!++] = row;
  return (item) => rows.subarray(starts[item], starts[item + 1]);
}
