import type { Db } from '../../platform/database/database.ts';
import type { Remark, RemarkKind } from '../api/assignment.ts';
import { NOT_IN_OPEN_ROUND } from './reviews.ts';

const IN_PROJECT = 'EXISTS (SELECT 1 FROM active_parts WHERE item_id = entry.item_id)';

const count = (db: Db, rows: string, ...parameters: unknown[]): number =>
  db.get<{ count: number }>(`SELECT count(*) AS count FROM ${rows}`, ...parameters)!.count;

export const countReviewedBy = (db: Db, projectId: number, userId: number): number =>
  count(db, 'reviews WHERE project_id = ? AND user_id = ? AND revision = 0', projectId, userId);

export const countSkippedBy = (db: Db, projectId: number, userId: number): number =>
  count(db, 'skips WHERE project_id = ? AND user_id = ?', projectId, userId);

export const countLeasedItems = (db: Db, projectId: number): number =>
  count(db, '(SELECT DISTINCT item_id FROM leases WHERE project_id = ? AND expires_at > ?)', projectId, Date.now());

/** By number, the ids of the project's items that have a waiting request. */
export function itemsWithRequests(db: Db, projectId: number): Map<number, string> {
  const sql = `SELECT item_id, (SELECT key FROM items WHERE items.id = entry.item_id) FROM review_requests AS entry
    WHERE project_id = ? AND done_at IS NULL AND ${IN_PROJECT}`;
  return new Map(db.tuples<[number, string]>(sql, projectId));
}

/** The items that a person has reviewed, in order, with the time that each took. */
export function firstReviewsBy(
  db: Db,
  projectId: number,
  userId: number,
): { itemId: number; seconds: number | null }[] {
  const sql =
    'SELECT item_id AS itemId, seconds FROM reviews WHERE project_id = ? AND user_id = ? AND revision = 0 ORDER BY id';
  return db.all(sql, projectId, userId);
}

/** A person's first reviews and skips, newest first. */
export function recentWork(
  db: Db,
  where: { projectId: number; userId: number; limit: number; offset: number },
): { itemId: number; skipped: number; at: number }[] {
  return db.all(
    `SELECT item_id AS itemId, 0 AS skipped, created_at AS at FROM reviews
     WHERE project_id = @projectId AND user_id = @userId AND revision = 0
     UNION ALL SELECT item_id, 1, created_at FROM skips WHERE project_id = @projectId AND user_id = @userId
     ORDER BY at DESC LIMIT @limit OFFSET @offset`,
    where,
  );
}

const NOT_REVISED = `NOT EXISTS (SELECT 1 FROM reviews AS later
  WHERE later.item_id = entry.item_id AND later.user_id = entry.user_id AND later.id > entry.id)`;

const remarkRows = (kind: RemarkKind): string =>
  `${kind === 'skip' ? 'skips' : 'reviews'} AS entry CROSS JOIN users ON users.id = user_id WHERE project_id = ? AND ${
    {
      skip: '1',
      note: `note IS NOT NULL AND NOT not_covered AND ${NOT_REVISED} AND ${NOT_IN_OPEN_ROUND}`,
      not_covered: `not_covered AND ${NOT_REVISED} AND ${NOT_IN_OPEN_ROUND}`,
    }[kind]
  } AND ${IN_PROJECT}`;

export const countRemarks = (db: Db, projectId: number, kind: RemarkKind): number =>
  count(db, remarkRows(kind), projectId);

export function remarksOf(
  db: Db,
  projectId: number,
  kind: RemarkKind,
  { limit, offset }: { limit: number; offset: number },
): (Omit<Remark, 'item'> & { itemId: number })[] {
  return db.all(
    `SELECT entry.id, item_id AS itemId, name AS reviewer, ${kind === 'skip' ? 'reason' : 'NULL AS reason'}, note,
       entry.created_at AS at
     FROM ${remarkRows(kind)} ORDER BY entry.id DESC LIMIT ? OFFSET ?`,
    projectId,
    limit,
    offset,
  );
}
