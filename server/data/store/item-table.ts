import { REASON } from '../../domain/rating-table.ts';
import type { Db } from '../../platform/database/database.ts';
import type { ItemChange } from '../api/index.ts';

/** By number, the ids of those of these items that are in the project, in the order given. */
export function idsOfItems(db: Db, projectId: number, numbers: number[]): Map<number, string> {
  const sql = `SELECT items.id, items.key FROM json_each(?) AS chosen CROSS JOIN items ON items.id = chosen.value
    WHERE project_id = ? AND EXISTS (SELECT 1 FROM active_parts WHERE item_id = items.id) ORDER BY chosen.key`;
  return new Map(db.tuples<[number, string]>(sql, JSON.stringify(numbers), projectId));
}

/** The comments of `@raters`, as their reviews stand: a revision takes the earlier comment's place. */
const COMMENTS = `visible_ratings AS rating
  WHERE remark != '' AND reason != ${REASON.practice} AND +rater_id IN (SELECT value FROM json_each(@raters))
  AND NOT EXISTS (
    SELECT 1 FROM visible_ratings AS later WHERE later.item_id = rating.item_id AND later.id > rating.id
      AND later.rater_id = rating.rater_id AND later.dimension = rating.dimension
      AND later.marks <= rating.marks AND later.reason != ${REASON.practice})`;

/** The items on which one of these raters left a comment, with a score on `dimension` if that is given. */
export function commentedItems(db: Db, projectId: number, raterIds: number[], dimension?: string): Set<number> {
  const sql = `SELECT DISTINCT item_id FROM ${COMMENTS} AND rating.project_id = @projectId
    AND (@dimension IS NULL OR rating.dimension = @dimension)`;
  const rows = db.tuples<[number]>(sql, { projectId, raters: JSON.stringify(raterIds), dimension: dimension ?? null });
  return new Set(Array.from(rows, ([itemId]) => itemId));
}

/** A review's comment is stored with each of its scores, and is given once. */
export function commentsOn(db: Db, itemId: number, raterIds: number[]): { raterId: number; text: string }[] {
  const sql = `SELECT DISTINCT rater_id AS raterId, remark AS text FROM ${COMMENTS} AND rating.item_id = @itemId`;
  return db.all(sql, { itemId, raters: JSON.stringify(raterIds) });
}

export interface BatchOfItem extends Omit<ItemChange, 'parts'> {
  batchId: number;
  masked: number | null;
  replaces: number | null;
}

/** The batches that said something about an item. */
export function batchesOfItem(db: Db, itemId: number): BatchOfItem[] {
  return db.all(
    `SELECT batches.id AS batchId, kind, batches.name, users.name AS author, batches.created_at AS createdAt,
       masked, replaces
     FROM item_parts CROSS JOIN batches ON batches.id = item_parts.batch_id
       LEFT JOIN imports ON imports.batch_id = batches.id LEFT JOIN users ON users.id = batches.created_by
     WHERE item_id = ?`,
    itemId,
  );
}
