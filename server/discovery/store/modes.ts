import type { Db } from '../../platform/database/database.ts';
import type { ModeWording } from '../api/types.ts';

export interface StoredMode extends ModeWording {
  key: string;
  imported: number;
  dimension: string | null;
}

export const listModes = (db: Db, projectId: number): StoredMode[] =>
  db.all(
    `SELECT key, name, description, imported, dimension FROM failure_modes
     WHERE project_id = ? AND name IS NOT NULL ORDER BY id`,
    projectId,
  );

/** With no wording it removes the mode, whose row stays for undoing. */
export function putMode(db: Db, projectId: number, key: string, wording: ModeWording | null, imported = false): void {
  db.run(
    `INSERT INTO failure_modes (project_id, key, name, description, imported) VALUES (?, ?, ?, ?, ?)
     ON CONFLICT (project_id, key) DO UPDATE
       SET name = excluded.name, description = excluded.description, imported = excluded.imported`,
    ...[projectId, key, wording?.name ?? null, wording?.description ?? '', Number(imported)],
  );
}

export function setDimension(db: Db, projectId: number, key: string, dimension: string): void {
  db.run('UPDATE failure_modes SET dimension = ? WHERE project_id = ? AND key = ?', dimension, projectId, key);
}

/** A person's move takes the place of all earlier ones. An import's lies on top of them, so that it can be undone. */
export function moveNote(
  db: Db,
  projectId: number,
  note: { key: string; itemId: number },
  mode: string | null,
  batchId: number | null = null,
): void {
  if (batchId === null) db.run('DELETE FROM note_modes WHERE project_id = ? AND note_key = ?', projectId, note.key);
  db.run(
    `INSERT INTO note_modes (project_id, note_key, item_id, batch_id, mode_id)
     SELECT project_id, ?, ?, ?, id FROM failure_modes WHERE project_id = ? AND key = ?`,
    ...[note.key, note.itemId, batchId, projectId, mode],
  );
}
