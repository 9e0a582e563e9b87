import type { Db } from '../../platform/database/database.ts';
import type { Subject } from '../api/adjudication.ts';
import type { Score } from '../api/types.ts';

/** A dispute of one round. */
export interface Topic {
  roundId: number;
  itemId: number;
  dimension: string;
}

interface Author {
  userId: number;
  name: string;
}

export interface Wording {
  dimension: string;
  level: string;
  description: string;
  why: string;
}

const ON_TOPIC = 'round_id = @roundId AND item_id = @itemId AND dimension = @dimension';

/** Every write goes through this, so that open pages learn of it. */
function change(db: Db, sql: string, parameters: { roundId: number; [name: string]: unknown }): void {
  db.write(() => {
    if (db.run(sql, parameters) > 0)
      db.run('UPDATE rounds SET activity = activity + 1 WHERE id = ?', parameters.roundId);
  });
}

export function votesOn(db: Db, topic: Topic): (Author & { value: Score })[] {
  const sql = `SELECT user_id AS userId, name, value FROM meeting_votes CROSS JOIN users ON id = user_id WHERE ${ON_TOPIC}`;
  return db.all(sql, topic);
}

/** Undefined withdraws the vote. */
export function putVote(db: Db, topic: Topic, userId: number, value: Score | undefined): void {
  if (value === undefined)
    change(db, `DELETE FROM meeting_votes WHERE ${ON_TOPIC} AND user_id = @userId`, { ...topic, userId });
  else {
    const sql = `INSERT OR REPLACE INTO meeting_votes (round_id, item_id, dimension, user_id, value)
      VALUES (@roundId, @itemId, @dimension, @userId, @value)`;
    change(db, sql, { ...topic, userId, value });
  }
}

/** Oldest first. */
export function commentsOn(db: Db, topic: Topic): (Author & { uuid: string; text: string; at: number })[] {
  return db.all(
    `SELECT user_id AS userId, name, uuid, text, comment.created_at AS at
     FROM meeting_comments AS comment CROSS JOIN users ON users.id = user_id WHERE ${ON_TOPIC} ORDER BY comment.id`,
    topic,
  );
}

export function countComments(db: Db, roundId: number): { itemId: number; dimension: string; count: number }[] {
  const sql =
    'SELECT item_id AS itemId, dimension, count(*) AS count FROM meeting_comments WHERE round_id = ? GROUP BY 1, 2';
  return db.all(sql, roundId);
}

export const hasComment = (db: Db, roundId: number, uuid: string): boolean =>
  db.get('SELECT 1 FROM meeting_comments WHERE round_id = ? AND uuid = ?', roundId, uuid) !== undefined;

export function insertComment(db: Db, topic: Topic, comment: { uuid: string; userId: number; text: string }): void {
  const sql = `INSERT INTO meeting_comments (round_id, uuid, item_id, dimension, user_id, text, created_at)
    VALUES (@roundId, @uuid, @itemId, @dimension, @userId, @text, @now)`;
  change(db, sql, { ...topic, ...comment, now: Date.now() });
}

export function deleteComment(db: Db, roundId: number, uuid: string, userId: number): void {
  const sql = 'DELETE FROM meeting_comments WHERE round_id = @roundId AND uuid = @uuid AND user_id = @userId';
  change(db, sql, { roundId, uuid, userId });
}

export function findLead(db: Db, roundId: number, since: number): (Author & Partial<Subject>) | undefined {
  return db.get(
    `SELECT user_id AS userId, name, key AS item, dimension FROM meeting_leads CROSS JOIN users ON users.id = user_id
     LEFT JOIN items ON items.id = item_id WHERE round_id = ? AND moved_at > ?`,
    roundId,
    since,
  );
}

export function putLead(db: Db, roundId: number, userId: number, topic: Topic | null): void {
  const sql =
    'INSERT OR REPLACE INTO meeting_leads (round_id, user_id, item_id, dimension, moved_at) VALUES (?, ?, ?, ?, ?)';
  db.run(sql, roundId, userId, topic?.itemId ?? null, topic?.dimension ?? null, Date.now());
}

export function deleteLead(db: Db, roundId: number): void {
  db.run('DELETE FROM meeting_leads WHERE round_id = ?', roundId);
}

export function setNamesHidden(db: Db, roundId: number, hidden: boolean): void {
  change(db, 'UPDATE rounds SET hide_names = @hidden WHERE id = @roundId', { roundId, hidden: Number(hidden) });
}

export const listWordings = (db: Db, roundId: number): Wording[] =>
  db.all('SELECT dimension, level, description, why FROM meeting_wordings WHERE round_id = ?', roundId);

export function putWording(db: Db, roundId: number, wording: Wording): void {
  const sql = `INSERT OR REPLACE INTO meeting_wordings (round_id, dimension, level, description, why)
    VALUES (@roundId, @dimension, @level, @description, @why)`;
  change(db, sql, { roundId, ...wording });
}

export function deleteWording(db: Db, roundId: number, dimension: string, level: string): void {
  const sql = 'DELETE FROM meeting_wordings WHERE round_id = @roundId AND dimension = @dimension AND level = @level';
  change(db, sql, { roundId, dimension, level });
}

/** Those whose items are in the project, as they were chosen. */
export function listExamples(db: Db, roundId: number): Subject[] {
  return db.all(
    `SELECT key AS item, dimension FROM meeting_examples AS chosen CROSS JOIN items ON items.id = item_id
     WHERE round_id = ? AND EXISTS (SELECT 1 FROM active_parts WHERE item_id = items.id) ORDER BY chosen.rowid`,
    roundId,
  );
}

export function setExample(db: Db, topic: Topic, wanted: boolean): void {
  const sql = wanted
    ? 'INSERT OR IGNORE INTO meeting_examples (round_id, item_id, dimension) VALUES (@roundId, @itemId, @dimension)'
    : `DELETE FROM meeting_examples WHERE ${ON_TOPIC}`;
  change(db, sql, { ...topic });
}

export function markFinished(db: Db, roundId: number, published: number | null): void {
  const sql = "UPDATE rounds SET state = 'finished', published = @published, finished_at = @now WHERE id = @roundId";
  change(db, sql, { roundId, published, now: Date.now() });
  deleteLead(db, roundId);
}
