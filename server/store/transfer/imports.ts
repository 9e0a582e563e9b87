import type { ImportEntry } from '../../domain/imports.ts';
import type { LevelValue } from '../../domain/rubric.ts';
import { beginBatch } from '../batches.ts';
import type { Db } from '../database.ts';

export interface NewImport {
  name: string;
  userId: number | undefined;
  fingerprint: string;
  items: number;
  ratings: number;
  masked: boolean;
  replaces: number | undefined;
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
      `INSERT INTO imports (batch_id, fingerprint, items, ratings, masked, replaces)
       VALUES (@batchId, @fingerprint, @items, @ratings, @masked, @replaces)`,
      { ...entry, batchId, masked: Number(entry.masked), replaces: entry.replaces ?? null },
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
  const rows = db.all<Omit<StoredImport, 'masked'> & { masked: number }>(
    `SELECT row_number() OVER (ORDER BY batches.id) AS id, batch_id AS batchId, batches.name, users.name AS author,
       batches.created_at AS createdAt, fingerprint, items, ratings, masked, replaces,
       iif(state = 'active', 'active', 'undone') AS state
     FROM imports JOIN batches ON batches.id = batch_id LEFT JOIN users ON users.id = created_by
     WHERE project_id = ? AND batches.state != 'writing' ORDER BY batches.id`,
    projectId,
  );
  const entries: StoredImport[] = [];
  for (const row of rows) {
    const replaced = entries.find(({ batchId }) => batchId === row.replaces);
    entries.push({ ...row, masked: row.masked === 1, replaces: replaced?.id ?? null });
  }
  for (const { state, replaces } of entries.toReversed()) {
    if (replaces !== null && state !== 'undone') entries[replaces - 1]!.state = 'replaced';
  }
  return entries;
}

/** The batches that would count if `@batchId` were undone and `@restored` came back. */
const REMAINING = "SELECT id FROM batches WHERE (state = 'active' OR id = @restored) AND id != @batchId";

type SoleRating = [key: string, raterId: number, dimension: string, value: LevelValue | null, outcome: number];

/** The ratings that only this batch holds. */
export function ratingsOnlyIn(db: Db, batchId: number, restored?: number): Iterable<SoleRating> {
  return db.tuples<SoleRating>(
    `SELECT key, rater_id, dimension, value, outcome FROM ratings AS own CROSS JOIN items ON items.id = own.item_id
     WHERE batch_id = @batchId AND NOT EXISTS (
       SELECT 1 FROM ratings AS other WHERE other.item_id = own.item_id AND other.rater_id = own.rater_id
         AND other.dimension = own.dimension AND (other.batch_id IS NULL OR other.batch_id IN (${REMAINING})))`,
    { batchId, restored: restored ?? null },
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
