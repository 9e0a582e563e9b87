import type { LevelValue } from '../../domain/rubric.ts';
import { sameLevels } from '../../domain/scale.ts';
import type { Db } from '../../platform/database/database.ts';
import { beginBatch } from '../../projects/store/batches.ts';
import { listRubrics } from '../../projects/store/rubrics.ts';
import type { ImportEntry } from '../api/imports.ts';

export interface NewImport {
  name: string;
  userId: number | undefined;
  fingerprint: string;
  items: number;
  ratings: number;
  notes: number;
  masked: boolean;
  replaces: number | undefined;
  versions: number[];
}

/** `id` counts the project's imports from 1, and is the number that users see. */
export interface StoredImport extends ImportEntry {
  batchId: number;
  fingerprint: string;
}

/** Returns the number of its batch. */
export function beginImport(db: Db, projectId: number, entry: NewImport): number {
  return db.write(() => {
    const batchId = beginBatch(db, projectId, { kind: 'import', name: entry.name, userId: entry.userId });
    db.run(
      `INSERT INTO imports (batch_id, fingerprint, items, ratings, notes, masked, replaces, versions)
       VALUES (@batchId, @fingerprint, @items, @ratings, @notes, @masked, @replaces, @versions)`,
      {
        ...entry,
        batchId,
        masked: Number(entry.masked),
        replaces: entry.replaces ?? null,
        versions: JSON.stringify(entry.versions),
      },
    );
    return batchId;
  });
}

export function recordProgress(db: Db, batchId: number, written: number): void {
  db.run('UPDATE imports SET written = ? WHERE batch_id = ?', written, batchId);
}

/** The share that is written of the project's import in hand, if there is one. */
export function importProgress(db: Db, projectId: number): number | undefined {
  return db.get<{ share: number }>(
    `SELECT 1.0 * written / (items + ratings) AS share FROM imports JOIN batches ON id = batch_id
     WHERE project_id = ? AND state = 'writing' ORDER BY id DESC`,
    projectId,
  )?.share;
}

/** Oldest first. */
export function listImports(db: Db, projectId: number): StoredImport[] {
  const rows = db.all<Omit<StoredImport, 'masked' | 'versions'> & { masked: number; versions: string }>(
    `SELECT row_number() OVER (ORDER BY batches.id) AS id, batch_id AS batchId, batches.name, users.name AS author,
       batches.created_at AS createdAt, fingerprint, items, ratings, notes, masked, replaces, versions,
       iif(state = 'active', 'active', 'undone') AS state
     FROM imports JOIN batches ON batches.id = batch_id LEFT JOIN users ON users.id = created_by
     WHERE project_id = ? AND batches.state != 'writing' ORDER BY batches.id`,
    projectId,
  );
  const entries: StoredImport[] = [];
  for (const row of rows) {
    const replaced = entries.find(({ batchId }) => batchId === row.replaces);
    entries.push({
      ...row,
      masked: row.masked === 1,
      replaces: replaced?.id ?? null,
      versions: JSON.parse(row.versions),
    });
  }
  for (const { state, replaces } of entries.toReversed()) {
    if (replaces !== null && state !== 'undone') entries[replaces - 1]!.state = 'replaced';
  }
  return entries;
}

/** The batches that would count if `@batchId` were undone and `@restored` came back. */
const REMAINING = "SELECT id FROM batches WHERE (state = 'active' OR id = @restored) AND id != @batchId";

/** The ratings that would stand in for `own`: its rater's, of its item and dimension, on the same levels. */
const OTHER_RATINGS = `FROM ratings AS other WHERE other.item_id = own.item_id AND other.rater_id = own.rater_id
  AND other.dimension = own.dimension AND (own.round_id IS NULL OR other.round_id = own.round_id)
  AND (other.batch_id IS NULL OR other.batch_id IN (${REMAINING}))
  AND (other.version = own.version
    OR concat_ws(' ', own.version, other.version, own.dimension) IN (SELECT value FROM json_each(@pooled)))`;

/** "1 2 clarity", for each two versions in which a dimension has the same levels. */
function pooledVersions(db: Db, projectId: number): string {
  const all = listRubrics(db, projectId).flatMap(({ version, rubric }) =>
    rubric.dimensions.map((dimension) => ({ version, dimension })),
  );
  const pairs = all.flatMap(({ version, dimension }) =>
    all
      .filter((other) => other.dimension.id === dimension.id && sameLevels(dimension, other.dimension))
      .map((other) => `${version} ${other.version} ${dimension.id}`),
  );
  return JSON.stringify(pairs);
}

type SoleRating = [
  key: string,
  raterId: number,
  dimension: string,
  value: LevelValue | null,
  outcome: number,
  roundId: number | null,
];

/** The ratings that only this batch holds. */
export function ratingsOnlyIn(db: Db, projectId: number, batchId: number, restored?: number): Iterable<SoleRating> {
  return db.tuples<SoleRating>(
    `SELECT key, rater_id, dimension, value, outcome, round_id FROM ratings AS own
     CROSS JOIN items ON items.id = own.item_id
     WHERE batch_id = @batchId AND NOT EXISTS (SELECT 1 ${OTHER_RATINGS})`,
    { batchId, restored: restored ?? null, pooled: pooledVersions(db, projectId) },
  );
}

/** How many of the batch's ratings took the place of a different score. */
export function countOverwritten(db: Db, projectId: number, batchId: number, restored?: number): number {
  return db.get<{ count: number }>(
    `SELECT count(*) AS count FROM ratings AS own WHERE batch_id = @batchId AND (
       SELECT other.id < own.id AND (other.value IS NOT own.value OR other.outcome != own.outcome)
       ${OTHER_RATINGS} ORDER BY other.id DESC LIMIT 1)`,
    { batchId, restored: restored ?? null, pooled: pooledVersions(db, projectId) },
  )!.count;
}

type RatingVersion = [key: string, raterId: number, dimension: string, version: number, roundId: number | null];

export function ratingVersions(db: Db, batchId: number): Iterable<RatingVersion> {
  return db.tuples<RatingVersion>(
    `SELECT key, rater_id, dimension, version, round_id FROM ratings CROSS JOIN items ON items.id = item_id
     WHERE batch_id = ?`,
    batchId,
  );
}

type DependentItem = [key: string, leaves: number, losesText: number, reviews: number];

/** The batch's items: whether each would leave the project without it or lose its text, and its reviews made in Banca. */
export function itemsOf(db: Db, batchId: number, restored?: number): Iterable<DependentItem> {
  const others = `SELECT 1 FROM item_parts AS other WHERE other.item_id = own.item_id AND +other.batch_id IN (${REMAINING})`;
  return db.tuples<DependentItem>(
    `SELECT key, NOT EXISTS (${others} AND (SELECT kind FROM batches WHERE id = other.batch_id) != 'edit'),
       content IS NOT NULL AND NOT EXISTS (${others} AND other.content = own.content),
       (SELECT count(DISTINCT rater_id) FROM ratings WHERE item_id = own.item_id AND batch_id IS NULL)
     FROM item_parts AS own CROSS JOIN items ON items.id = item_id WHERE batch_id = @batchId`,
    { batchId, restored: restored ?? null },
  );
}
