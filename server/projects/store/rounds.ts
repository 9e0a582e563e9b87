import { nameKey } from '../../domain/names.ts';
import type { RoundSource, RoundState } from '../../domain/rounds.ts';
import type { Db } from '../../platform/database/database.ts';

export interface StoredRound {
  id: number;
  name: string;
  source: RoundSource;
  state: RoundState;
  /** Null for a round that came in a file. */
  version: number | null;
  hideNames: number;
  published: number | null;
  activity: number;
  createdAt: number;
  finishedAt: number | null;
}

/** A file's round goes when its import is undone. */
const STANDS = "(source != 'file' OR EXISTS (SELECT 1 FROM active_ratings WHERE round_id = rounds.id))";

const SELECT = `SELECT id, name, source, state, version, hide_names AS hideNames, published, activity,
  created_at AS createdAt, finished_at AS finishedAt FROM rounds WHERE project_id = ? AND ${STANDS}`;

const NEXT_PLACE = '(SELECT coalesce(max(place), 0) + 1 FROM rounds WHERE project_id = @projectId)';

/** Oldest first. */
export const listRounds = (db: Db, projectId: number): StoredRound[] => db.all(`${SELECT} ORDER BY place`, projectId);

export const findRound = (db: Db, projectId: number, id: number): StoredRound | undefined =>
  db.get(`${SELECT} AND id = ?`, projectId, id);

export const openRound = (db: Db, projectId: number): StoredRound | undefined =>
  db.get(`${SELECT} AND state = 'open'`, projectId);

/** Frees the name of a file's round that was undone, for a round that is held here. */
export function retireName(db: Db, projectId: number, name: string): void {
  const sql = `UPDATE rounds SET name_key = ' ' || id WHERE project_id = ? AND name_key = ? AND NOT ${STANDS}`;
  db.run(sql, projectId, nameKey(name));
}

export function insertRound(
  db: Db,
  projectId: number,
  round: Pick<StoredRound, 'name' | 'source' | 'state' | 'version'>,
): number {
  return db.insert(
    `INSERT INTO rounds (project_id, name, name_key, place, source, state, version, created_at)
     VALUES (@projectId, @name, @key, ${NEXT_PLACE}, @source, @state, @version, @now)`,
    { projectId, ...round, key: nameKey(round.name), now: Date.now() },
  );
}

/** The number of the round that a file names, created if new. One that had been undone goes last again. */
export function ensureRound(db: Db, projectId: number, name: string): number {
  const named = { projectId, key: nameKey(name) };
  const isIt = 'project_id = @projectId AND name_key = @key';
  db.run(`UPDATE rounds SET place = ${NEXT_PLACE} WHERE ${isIt} AND NOT ${STANDS}`, named);
  const known = db.get<{ id: number }>(`SELECT id FROM rounds WHERE ${isIt}`, named);
  return known?.id ?? insertRound(db, projectId, { name, source: 'file', state: 'closed', version: null });
}

export function countRoundRatings(db: Db, roundId: number): number {
  const sql =
    'SELECT count(*) AS count FROM (SELECT DISTINCT item_id, rater_id, dimension FROM active_ratings WHERE round_id = ?)';
  return db.get<{ count: number }>(sql, roundId)!.count;
}
