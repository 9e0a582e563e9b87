import { setTimeout } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import type { Db } from '../database.ts';
import { explainFailure, isBusy } from '../failures.ts';

const POLL_MS = 50;

/**
 * Imports, undoing and erasure take turns, across threads and processes. The lock is a transaction on an empty file,
 * which the system releases however its holder dies: so its holder knows that any half-written import is abandoned.
 * Returns the function that releases it, or nothing if it is taken.
 */
export function tryTransferLock(db: Db): (() => void) | undefined {
  const file = `${db.file}.lock`;
  let lock: Sqlite.Database | undefined;
  try {
    lock = new Sqlite(file, { timeout: 0 });
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE');
    return () => lock!.close();
  } catch (error) {
    lock?.close();
    if (isBusy(error)) return undefined;
    throw explainFailure(error, file);
  }
}

export async function takeTransferLock(db: Db, onWait?: () => void): Promise<() => void> {
  for (let attempt = 0; ; attempt++) {
    const release = tryTransferLock(db);
    if (release) return release;
    if (attempt === 10) onWait?.();
    await setTimeout(POLL_MS);
  }
}
