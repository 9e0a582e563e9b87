import { type RaterKind, REASON } from '../domain/rating-table.ts';
import type { Db } from './database.ts';

export function countItems(db: Db, projectId: number): number {
  return db.get<{ count: number }>(
    'SELECT count(*) AS count FROM items WHERE project_id = ? AND EXISTS (SELECT 1 FROM active_parts WHERE item_id = id)',
    projectId,
  )!.count;
}

/** The raters who have ratings, with the number of items that each has rated outside practice. */
export function countItemsByRater(db: Db, projectId: number): { id: number; kind: RaterKind; items: number }[] {
  return db.all(
    `SELECT raters.id, kind, count(DISTINCT item_id) AS items
     FROM active_ratings AS rating JOIN raters ON raters.id = rater_id
     WHERE rating.project_id = ? AND reason != ${REASON.practice}
       AND EXISTS (SELECT 1 FROM active_parts WHERE item_id = rating.item_id)
     GROUP BY raters.id`,
    projectId,
  );
}
