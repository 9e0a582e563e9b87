import type { JudgeReply } from '../../judges/api/judge.ts';
import type { Db } from '../../platform/database/database.ts';
import type { ImproveJob } from '../api/improvement.ts';

export interface StoredImprovement {
  judgeId: number;
  baseId: number;
  versionId: number | null;
  discarded: boolean;
  job: ImproveJob;
}

export function saveImprovement(db: Db, { judgeId, baseId, versionId, discarded, job }: StoredImprovement): void {
  db.run(
    'INSERT OR REPLACE INTO improvements VALUES (?, ?, ?, ?, ?)',
    judgeId,
    baseId,
    versionId,
    Number(discarded),
    JSON.stringify(job),
  );
}

export function findImprovement(db: Db, judgeId: number): StoredImprovement | undefined {
  const row = db.get<{ baseId: number; versionId: number | null; discarded: number; run: string }>(
    'SELECT base_id AS baseId, version_id AS versionId, discarded, run FROM improvements WHERE judge_id = ?',
    judgeId,
  );
  return (
    row && {
      judgeId,
      baseId: row.baseId,
      versionId: row.versionId,
      discarded: row.discarded === 1,
      job: JSON.parse(row.run),
    }
  );
}

export interface PromptKey {
  judgeId: number;
  connection: string;
  dimension: string;
  fingerprint: string;
  repeat: number;
}

export function insertSearchReply(db: Db, key: PromptKey, itemId: number | null, reply: JudgeReply): void {
  db.run(
    'INSERT INTO search_replies VALUES (@judgeId, @itemId, @connection, @dimension, @fingerprint, @repeat, @reply)',
    { ...key, itemId, reply: JSON.stringify(reply) },
  );
}

export function findSearchReply(db: Db, key: PromptKey): JudgeReply | undefined {
  const row = db.get<{ reply: string }>(
    `SELECT reply FROM search_replies WHERE fingerprint = @fingerprint AND judge_id = @judgeId
       AND connection = @connection AND dimension = @dimension AND repeat = @repeat ORDER BY rowid DESC`,
    key,
  );
  return row && JSON.parse(row.reply);
}

/** The ids of the items that people or an answer key have scored, in the project's random order. */
export function labelledItems(db: Db, projectId: number): string[] {
  const rows = db.all<{ key: string }>(
    `SELECT key FROM items WHERE id IN (SELECT item_id FROM active_ratings WHERE project_id = @projectId AND rater_id IN
       (SELECT id FROM raters WHERE project_id = @projectId AND kind IN ('human', 'gold', 'adjudicated')))
     ORDER BY shuffle`,
    { projectId },
  );
  return rows.map(({ key }) => key);
}

/** How many of these items are still in their project. */
export function countPresent(db: Db, itemIds: number[]): number {
  return db.get<{ count: number }>(
    'SELECT count(*) AS count FROM json_each(?) AS item WHERE EXISTS (SELECT 1 FROM active_parts WHERE item_id = item.value)',
    JSON.stringify(itemIds),
  )!.count;
}
