import type { Db } from '../../platform/database/database.ts';
import { touchProject } from './projects.ts';

export type BatchState = 'writing' | 'active' | 'revoked';

export interface NewBatch {
  /** What wrote it: an imported file, a judge, a run of the system under test, a change made in the browser, or live traffic. */
  kind: 'import' | 'judge' | 'run' | 'edit' | 'traffic';
  name: string;
  userId?: number | undefined;
}

/** Nothing written under the batch shows until its state is `active`. */
export function beginBatch(db: Db, projectId: number, { kind, name, userId }: NewBatch): number {
  return db.insert(
    "INSERT INTO batches (project_id, kind, name, state, created_by, created_at) VALUES (?, ?, ?, 'writing', ?, ?)",
    projectId,
    kind,
    name,
    userId ?? null,
    Date.now(),
  );
}

export function setBatchState(db: Db, projectId: number, batchId: number, state: BatchState): void {
  db.write(() => {
    db.run('UPDATE batches SET state = ? WHERE id = ? AND project_id = ?', state, batchId, projectId);
    touchProject(db, projectId);
  });
}
