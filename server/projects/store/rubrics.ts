import type { RubricVersion } from '../../domain/project.ts';
import type { Rubric } from '../../domain/rubric.ts';
import type { Db } from '../../platform/database/database.ts';
import { touchProject } from './projects.ts';

export interface StoredRubric extends RubricVersion {
  note: string | null;
  author: string | null;
  createdAt: number;
}

const SELECT_VERSIONS = `
  SELECT version, rubric, note, users.name AS author, rubric_versions.created_at AS createdAt
  FROM rubric_versions LEFT JOIN users ON users.id = created_by WHERE project_id = ?`;

type Row = Omit<StoredRubric, 'rubric'> & { rubric: string };
const parsed = (row: Row): StoredRubric => ({ ...row, rubric: JSON.parse(row.rubric) });

/** Returns the new version's number. */
export function addRubricVersion(
  db: Db,
  projectId: number,
  rubric: Rubric,
  { userId, note }: { userId?: number; note?: string } = {},
): number {
  return db.write(() => {
    touchProject(db, projectId);
    return db.get<{ version: number }>(
      `INSERT INTO rubric_versions (project_id, version, rubric, note, created_by, created_at)
       SELECT @projectId, coalesce(max(version), 0) + 1, @rubric, @note, @userId, @now
       FROM rubric_versions WHERE project_id = @projectId RETURNING version`,
      { projectId, rubric: JSON.stringify(rubric), note: note ?? null, userId: userId ?? null, now: Date.now() },
    )!.version;
  });
}

export function deleteRubrics(db: Db, projectId: number): void {
  db.run('DELETE FROM rubric_versions WHERE project_id = ?', projectId);
}

export function clearRubricNotes(db: Db, projectId: number, notes: string[]): void {
  const sql =
    'UPDATE rubric_versions SET note = NULL WHERE project_id = ? AND note IN (SELECT value FROM json_each(?))';
  db.run(sql, projectId, JSON.stringify(notes));
}

export function currentRubric(db: Db, projectId: number): StoredRubric {
  return parsed(db.get<Row>(`${SELECT_VERSIONS} ORDER BY version DESC LIMIT 1`, projectId)!);
}

export function findRubric(db: Db, projectId: number, version: number): StoredRubric | undefined {
  const row = db.get<Row>(`${SELECT_VERSIONS} AND version = ?`, projectId, version);
  return row && parsed(row);
}

/** Oldest first. */
export function listRubrics(db: Db, projectId: number): StoredRubric[] {
  return db.all<Row>(`${SELECT_VERSIONS} ORDER BY version`, projectId).map(parsed);
}
