import type { Db } from '../../platform/database/database.ts';
import { touchProject } from '../../projects/store/projects.ts';
import type { Calibration, Validation } from '../api/results.ts';

export function insertCalibration(
  db: Db,
  versionId: number,
  baseId: number,
  method: Calibration['method'],
  devItems: number,
): void {
  const sql = 'INSERT INTO calibrations (version_id, base_id, method, dev_items) VALUES (?, ?, ?, ?)';
  db.run(sql, versionId, baseId, method, devItems);
}

export interface StoredCalibration extends Omit<Calibration, 'outdated'> {
  /** How often it was checked on validation. */
  checks: number;
  fingerprint: string | null;
}

interface NewCheck {
  versionId: number;
  againstId: number;
  userId: number;
  result: Validation;
  fingerprint: string;
}

/** Newest first, each with its last check. */
export function listCalibrations(db: Db, projectId: number): StoredCalibration[] {
  const rows = db.all<Omit<StoredCalibration, 'validation'> & { validation: string | null }>(
    `SELECT version_id AS versionId, base.name AS base, method, dev_items AS devItems,
       result AS validation, coalesce(against.name, base.name) AS against, fingerprint,
       (SELECT count(*) FROM validation_checks WHERE calibration_id = calibrations.id) AS checks
     FROM calibrations JOIN raters AS base ON base.id = base_id
       LEFT JOIN validation_checks AS last
         ON last.id = (SELECT max(id) FROM validation_checks WHERE calibration_id = calibrations.id)
       LEFT JOIN raters AS against ON against.id = against_id
     WHERE base.project_id = ? ORDER BY calibrations.id DESC`,
    projectId,
  );
  return rows.map((row) => ({ ...row, validation: JSON.parse(row.validation ?? 'null') }));
}

export function insertCheck(db: Db, projectId: number, check: NewCheck): void {
  db.write(() => {
    db.run(
      `INSERT INTO validation_checks (calibration_id, against_id, result, fingerprint, created_by, created_at)
       SELECT id, @againstId, @result, @fingerprint, @userId, @now FROM calibrations WHERE version_id = @versionId`,
      { ...check, result: JSON.stringify(check.result), now: Date.now() },
    );
    touchProject(db, projectId);
  });
}
