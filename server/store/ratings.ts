import { OUTCOME, REASON } from '../domain/rating-table.ts';
import type { LevelValue } from '../domain/rubric.ts';
import type { Db } from './database.ts';
import { touchProject } from './projects.ts';

/** `outcome`, `reason` and `marks` hold the codes of a RatingTable. */
export interface NewRating {
  itemId: number;
  raterId: number;
  batchId?: number | undefined;
  dimension: string;
  /** The level's value; null unless scored. */
  value: LevelValue | null;
  version: number;
  outcome?: number;
  reason?: number;
  marks?: number;
  confidence?: number | null;
  remark?: string | null | undefined;
}

export interface StoredRating extends Required<Omit<NewRating, 'batchId' | 'remark'>> {
  id: number;
  remark: string | null;
  createdAt: number;
}

function insertRating(db: Db, projectId: number, rating: NewRating, now: number): void {
  db.statement(
    `INSERT INTO ratings (project_id, item_id, rater_id, batch_id, dimension, value, outcome, reason, marks, version,
       confidence, remark, created_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
  ).run(
    projectId,
    rating.itemId,
    rating.raterId,
    rating.batchId ?? null,
    rating.dimension,
    rating.value,
    rating.outcome ?? OUTCOME.scored,
    rating.reason ?? REASON.random,
    rating.marks ?? 0,
    rating.version,
    rating.confidence ?? null,
    rating.remark ?? null,
    now,
  );
}

/** A later rating by the same rater for the same item and dimension supersedes the earlier one, which stays. */
export function appendRatings(db: Db, projectId: number, ratings: NewRating[]): void {
  db.write(() => {
    const now = Date.now();
    for (const rating of ratings) insertRating(db, projectId, rating, now);
    touchProject(db, projectId);
  });
}

/** An item's whole history, oldest first, superseded ratings included. */
export function ratingsOfItem(db: Db, itemId: number): StoredRating[] {
  return db.all(
    `SELECT id, item_id AS itemId, rater_id AS raterId, dimension, value, version, outcome, reason, marks, confidence,
       remark, created_at AS createdAt
     FROM active_ratings WHERE item_id = ? ORDER BY id`,
    itemId,
  );
}
