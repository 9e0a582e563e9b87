import type { Db } from '../../platform/database/database.ts';
import type { SkipReason } from '../api/types.ts';

export interface StoredReview {
  uuid: string;
  fingerprint: string;
  itemId: number;
  userId: number;
  version: number;
  roundId: number | null;
  revision: number;
  extra: number;
  note: string | null;
  notCovered: number;
  seconds: number | null;
}

const SELECT = `SELECT uuid, fingerprint, item_id AS itemId, user_id AS userId, version, revision, extra, note,
  not_covered AS notCovered, seconds, round_id AS roundId FROM reviews`;

export function insertReview(db: Db, projectId: number, review: StoredReview): void {
  db.run(
    `INSERT INTO reviews (project_id, uuid, fingerprint, item_id, user_id, version, revision, extra, note, not_covered,
       seconds, round_id, created_at)
     VALUES (@projectId, @uuid, @fingerprint, @itemId, @userId, @version, @revision, @extra, @note, @notCovered,
       @seconds, @roundId, @now)`,
    { projectId, ...review, now: Date.now() },
  );
}

export function findReview(db: Db, projectId: number, uuid: string): StoredReview | undefined {
  return db.get(`${SELECT} WHERE project_id = ? AND uuid = ?`, projectId, uuid);
}

/** With a round, the last in that round. */
export function lastReviewOf(
  db: Db,
  itemId: number,
  userId: number,
  roundId: number | null = null,
): StoredReview | undefined {
  const sql = `${SELECT} WHERE item_id = @itemId AND user_id = @userId AND (@roundId IS NULL OR round_id = @roundId)
    ORDER BY id DESC LIMIT 1`;
  return db.get(sql, { itemId, userId, roundId });
}

export function deleteSkip(db: Db, itemId: number, userId: number): void {
  db.run('DELETE FROM skips WHERE item_id = ? AND user_id = ?', itemId, userId);
}

export const hasSkipped = (db: Db, itemId: number, userId: number): boolean =>
  db.get('SELECT 1 FROM skips WHERE item_id = ? AND user_id = ?', itemId, userId) !== undefined;

export function skipNote(db: Db, itemId: number, userId: number): string | null {
  const sql = 'SELECT note FROM skips WHERE item_id = ? AND user_id = ?';
  return db.get<{ note: string | null }>(sql, itemId, userId)?.note ?? null;
}

export function insertSkip(
  db: Db,
  projectId: number,
  skip: { itemId: number; userId: number; reason: SkipReason; note: string | null },
): void {
  db.run(
    `INSERT OR IGNORE INTO skips (project_id, item_id, user_id, reason, note, created_at)
     VALUES (@projectId, @itemId, @userId, @reason, @note, @now)`,
    { projectId, ...skip, now: Date.now() },
  );
}

/** A condition on a row of `reviews`: an open round's comments reach nobody until it closes. */
export const NOT_IN_OPEN_ROUND = "(round_id IS NULL OR round_id NOT IN (SELECT id FROM rounds WHERE state = 'open'))";

/** Whether the person has scored the item other than in this round, here or in a file. */
export function scoredOutside(db: Db, itemId: number, userId: number, roundId: number): boolean {
  const sql = `SELECT 1 FROM active_ratings CROSS JOIN raters ON raters.id = rater_id
    WHERE item_id = ? AND user_id = ? AND round_id IS NOT ?`;
  return db.get(sql, itemId, userId, roundId) !== undefined;
}

/** The items on which someone wrote a comment with their scores in this round. */
export function commentedIn(db: Db, roundId: number): Set<number> {
  const rows = db.tuples<[number]>('SELECT item_id FROM reviews WHERE round_id = ? AND note IS NOT NULL', roundId);
  return new Set(Array.from(rows, ([itemId]) => itemId));
}
