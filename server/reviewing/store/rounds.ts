import { nameKey } from '../../domain/names.ts';
import type { Db } from '../../platform/database/database.ts';

export interface RoundItem {
  itemId: number;
  key: string;
  reason: number;
}

const numbers = (db: Db, sql: string, ...parameters: unknown[]): number[] =>
  Array.from(db.tuples<[number]>(sql, ...parameters), ([number]) => number);

/** Those that are in the project and have a response, in its random order. */
export function roundItems(db: Db, roundId: number): RoundItem[] {
  return db.all(
    `SELECT item_id AS itemId, key, reason FROM round_items CROSS JOIN items ON items.id = item_id
     WHERE round_id = ? AND EXISTS (SELECT 1 FROM active_parts WHERE item_id = items.id AND has_response)
     ORDER BY shuffle`,
    roundId,
  );
}

export const reasonInRound = (db: Db, roundId: number, itemId: number): number | undefined =>
  numbers(db, 'SELECT reason FROM round_items WHERE round_id = ? AND item_id = ?', roundId, itemId)[0];

/** A file may have brought a round, or added to one. */
const itemsOfRounds = (rounds: string): string => `SELECT item_id FROM round_items WHERE round_id IN (${rounds})
  UNION SELECT item_id FROM active_ratings WHERE round_id IN (${rounds})`;

export function itemsOfRoundNamed(db: Db, projectId: number, name: string): Set<number> {
  const sql = itemsOfRounds('SELECT id FROM rounds WHERE project_id = @projectId AND name_key = @key');
  return new Set(numbers(db, sql, { projectId, key: nameKey(name) }));
}

export const itemsOfAnyRound = (db: Db, projectId: number): Set<number> =>
  new Set(numbers(db, itemsOfRounds('SELECT id FROM rounds WHERE project_id = @projectId'), { projectId }));

/** The ids of the items that have a score in the round. */
export function keysScoredIn(db: Db, roundId: number): string[] {
  const sql = 'SELECT key FROM items WHERE id IN (SELECT item_id FROM active_ratings WHERE round_id = ?)';
  return Array.from(db.tuples<[string]>(sql, roundId), ([key]) => key);
}

export function countScoredIn(db: Db, roundId: number): number {
  const sql = `SELECT count(*) FROM items WHERE id IN (SELECT item_id FROM active_ratings WHERE round_id = ?)
    AND EXISTS (SELECT 1 FROM active_parts WHERE item_id = items.id)`;
  return numbers(db, sql, roundId)[0]!;
}

export function hasScoreIn(db: Db, roundId: number, itemId: number): boolean {
  return db.get('SELECT 1 FROM active_ratings WHERE item_id = ? AND +round_id = ?', itemId, roundId) !== undefined;
}

export function shareItems(db: Db, openId: number, closedId: number): boolean {
  const sql = `SELECT 1 FROM round_items AS own CROSS JOIN active_ratings AS rating USING (item_id)
    WHERE own.round_id = ? AND +rating.round_id = ? LIMIT 1`;
  return db.get(sql, openId, closedId) !== undefined;
}

export function addRoundItem(db: Db, roundId: number, { itemId, reason }: Omit<RoundItem, 'key'>): void {
  db.run('INSERT INTO round_items (round_id, item_id, reason) VALUES (?, ?, ?)', roundId, itemId, reason);
}

export function addRoundPerson(db: Db, roundId: number, userId: number): void {
  db.run('INSERT OR IGNORE INTO round_people (round_id, user_id) VALUES (?, ?)', roundId, userId);
}

export function roundPeople(db: Db, roundId: number): { id: number; name: string; sawScores: number }[] {
  const sql = `SELECT id, name, saw_scores AS sawScores FROM round_people CROSS JOIN users ON id = user_id
    WHERE round_id = ? ORDER BY name_key`;
  return db.all(sql, roundId);
}

/** Whether they were named for it, or a file gave them scores in it. */
export function tookPart(db: Db, roundId: number, userId: number): boolean {
  const sql = `SELECT 1 FROM round_people WHERE round_id = @roundId AND user_id = @userId
    UNION ALL SELECT 1 FROM active_ratings CROSS JOIN raters ON raters.id = rater_id
      WHERE round_id = @roundId AND user_id = @userId LIMIT 1`;
  return db.get(sql, { roundId, userId }) !== undefined;
}

export function noteSawScores(db: Db, roundId: number, userId: number): void {
  const where = 'WHERE round_id = ? AND user_id = ? AND NOT saw_scores';
  if (db.get(`SELECT 1 FROM round_people ${where}`, roundId, userId))
    db.run(`UPDATE round_people SET saw_scores = 1 ${where}`, roundId, userId);
}

export const reviewedInRound = (db: Db, roundId: number, userId: number): Set<number> =>
  new Set(numbers(db, 'SELECT item_id FROM reviews WHERE round_id = ? AND user_id = ?', roundId, userId));

export const skippedInRound = (db: Db, roundId: number, userId: number): Set<number> =>
  new Set(numbers(db, 'SELECT item_id FROM round_skips WHERE round_id = ? AND user_id = ?', roundId, userId));

export function skipInRound(db: Db, roundId: number, itemId: number, userId: number): void {
  db.run('INSERT OR IGNORE INTO round_skips (round_id, item_id, user_id) VALUES (?, ?, ?)', roundId, itemId, userId);
}

export const hasReviews = (db: Db, roundId: number): boolean =>
  db.get('SELECT 1 FROM reviews WHERE round_id = ? LIMIT 1', roundId) !== undefined;

export function markClosed(db: Db, roundId: number, hideNames: boolean): void {
  db.run("UPDATE rounds SET state = 'closed', hide_names = ? WHERE id = ?", Number(hideNames), roundId);
}

export function deleteRound(db: Db, roundId: number): void {
  db.run('DELETE FROM rounds WHERE id = ?', roundId);
}
