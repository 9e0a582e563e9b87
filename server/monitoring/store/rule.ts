import type { Project } from '../../domain/project.ts';
import type { Db } from '../../platform/database/database.ts';

export const watchedProjects = (db: Db): Project[] =>
  db.all(`SELECT id, slug, name, seed FROM projects WHERE slug NOT LIKE '.%'
    AND id IN (SELECT project_id FROM batches WHERE kind = 'traffic' UNION SELECT project_id FROM webhooks)`);

interface Waiting {
  projectId: number;
  /** The days that are still open, as JSON. */
  days: string;
  share: number;
  now: number;
}

const UNJUDGED = 'project_id = @projectId AND day IN (SELECT value FROM json_each(@days)) AND judged = 0';

/** Those that wait for a reviewer come first, whatever the share, since an audit needs the judge's score. */
export function itemsToJudge(db: Db, waiting: Waiting, limit: number): number[] {
  const requested = db.all<{ itemId: number }>(
    `SELECT item_id AS itemId FROM traffic WHERE judged = 0 AND item_id IN
       (SELECT item_id FROM review_requests WHERE project_id = @projectId AND done_at IS NULL) LIMIT @limit`,
    { ...waiting, limit },
  );
  const others = db.all<{ itemId: number }>(
    `SELECT item_id AS itemId FROM traffic INDEXED BY traffic_by_day
     WHERE ${UNJUDGED} AND ready_at <= @now AND draw < @share ORDER BY day DESC LIMIT @limit`,
    { ...waiting, limit },
  );
  return [...new Set([...requested, ...others].map(({ itemId }) => itemId))].slice(0, limit);
}

export const countToJudge = (db: Db, waiting: Waiting): number =>
  db.get<{ count: number }>(
    `SELECT count(*) AS count FROM traffic INDEXED BY traffic_by_day WHERE ${UNJUDGED} AND draw < @share`,
    waiting,
  )!.count;

export function markJudged(db: Db, itemIds: number[]): void {
  db.run('UPDATE traffic SET judged = 1 WHERE item_id IN (SELECT value FROM json_each(?))', JSON.stringify(itemIds));
}

export const dayRecord = (db: Db, projectId: number, day: string): { calls: number; drawn: number } =>
  db.get('SELECT calls, drawn FROM traffic_days WHERE project_id = ? AND day = ?', projectId, day) ?? {
    calls: 0,
    drawn: 0,
  };

export function addToDay(
  db: Db,
  projectId: number,
  day: string,
  { calls = 0, drawn = 0 }: { calls?: number; drawn?: number },
): void {
  db.run(
    'INSERT INTO traffic_days VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET calls = calls + excluded.calls, drawn = max(drawn, excluded.drawn)',
    projectId,
    day,
    calls,
    drawn,
  );
}

export const countOfDay = (db: Db, projectId: number, day: string): number =>
  db.get<{ count: number }>('SELECT count(*) AS count FROM traffic WHERE project_id = ? AND day = ?', projectId, day)!
    .count;

export const lastOfDay = (db: Db, projectId: number, day: string): number | null =>
  db.get<{ at: number | null }>(
    'SELECT max(received_at) AS at FROM traffic INDEXED BY traffic_by_day WHERE project_id = ? AND day = ?',
    projectId,
    day,
  )!.at;

/** The first of a day's items in their random order, which owes nothing to when they came. */
export function drawnFromDay(db: Db, projectId: number, day: string, limit: number): string[] {
  const rows = db.all<{ key: string }>(
    `SELECT key FROM traffic INDEXED BY traffic_by_day CROSS JOIN items ON items.id = item_id
     WHERE traffic.project_id = ? AND day = ? AND EXISTS (SELECT 1 FROM active_parts WHERE item_id = items.id AND has_response)
     ORDER BY draw LIMIT ?`,
    projectId,
    day,
    limit,
  );
  return rows.map(({ key }) => key);
}

/** The waiting requests in a range of the queue's places, with the day of each one's item. */
export const requestsBetween = (
  db: Db,
  projectId: number,
  [from, to]: [number, number],
): { id: number; day: string }[] =>
  db.all(
    `SELECT request.id, day FROM review_requests AS request JOIN traffic USING (item_id)
     WHERE request.project_id = ? AND done_at IS NULL AND place >= ? AND place < ?`,
    projectId,
    from,
    to,
  );

export const lastReceived = (db: Db, projectId: number): number | null =>
  [0, 1]
    .map(
      (aged) =>
        db.get<{ at: number }>(
          'SELECT received_at AS at FROM traffic WHERE project_id = ? AND aged = ? ORDER BY id DESC LIMIT 1',
          projectId,
          aged,
        )?.at,
    )
    .find(Boolean) ?? null;

/** When a judge last scored a live item, looking only through the newest ratings. */
export const lastJudged = (db: Db, projectId: number): number | null =>
  db.get<{ at: number }>(
    `SELECT created_at AS at FROM (SELECT * FROM ratings WHERE project_id = ? ORDER BY id DESC LIMIT 5000)
     WHERE value IS NOT NULL AND (SELECT kind FROM raters WHERE id = rater_id) = 'judge' AND item_id IN (SELECT item_id FROM traffic) LIMIT 1`,
    projectId,
  )?.at ?? null;
