import type { LevelValue, Rubric } from '../../domain/rubric.ts';
import type { Db } from '../database.ts';
import { touchProject } from '../projects.ts';

export interface UsedValue {
  batchId: number;
  dimension: string;
  version: number;
  value: LevelValue | null;
}

/** Whether anyone, person or judge, has scored in Banca itself. */
export function hasOwnRatings(db: Db, projectId: number): boolean {
  const sql = `SELECT 1 FROM ratings WHERE project_id = ?
    AND (batch_id IS NULL OR batch_id NOT IN (SELECT batch_id FROM imports)) LIMIT 1`;
  return db.get(sql, projectId) !== undefined;
}

/** The distinct scores in some batches. */
export function usedValues(db: Db, batchIds: number[]): UsedValue[] {
  if (batchIds.length === 0) return [];
  return db.all(
    `SELECT DISTINCT batch_id AS batchId, dimension, version, value FROM ratings
     WHERE batch_id IN (SELECT value FROM json_each(?))`,
    JSON.stringify(batchIds),
  );
}

/** Versions are immutable. The exceptions are a rubric that Banca only guessed, and an erased item's examples. */
export function rewriteRubric(db: Db, projectId: number, version: number, rubric: Rubric): void {
  db.write(() => {
    const sql = 'UPDATE rubric_versions SET rubric = ? WHERE project_id = ? AND version = ?';
    db.run(sql, JSON.stringify(rubric), projectId, version);
    touchProject(db, projectId);
  });
}
