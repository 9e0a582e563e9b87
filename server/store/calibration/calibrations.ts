import type { Calibration, Method, Validation } from '../../domain/calibration.ts';
import type { Db } from '../database.ts';
import { touchProject } from '../projects.ts';

export function insertCalibration(db: Db, versionId: number, baseId: number, method: Method, devItems: number): void {
  const sql = 'INSERT INTO calibrations (version_id, base_id, method, dev_items) VALUES (?, ?, ?, ?)';
  db.run(sql, versionId, baseId, method, devItems);
}

/** Newest first, each with its last check. */
export function listCalibrations(db: Db, projectId: number): Calibration[] {
  const rows = db.all<Omit<Calibration, 'validation'> & { validation: string | null }>(
    `SELECT version_id AS versionId, name AS base, method, dev_items AS devItems,
       (SELECT result FROM validation_checks WHERE calibration_id = calibrations.id ORDER BY id DESC) AS validation,
       (SELECT count(*) FROM validation_checks WHERE calibration_id = calibrations.id) AS checks
     FROM calibrations JOIN raters ON raters.id = base_id WHERE project_id = ? ORDER BY calibrations.id DESC`,
    projectId,
  );
  return rows.map((row) => ({ ...row, validation: JSON.parse(row.validation ?? 'null') }));
}

export function insertCheck(db: Db, projectId: number, versionId: number, userId: number, result: Validation): void {
  db.write(() => {
    db.run(
      `INSERT INTO validation_checks (calibration_id, result, created_by, created_at)
       SELECT id, ?, ?, ? FROM calibrations WHERE version_id = ?`,
      JSON.stringify(result),
      userId,
      Date.now(),
      versionId,
    );
    touchProject(db, projectId);
  });
}
