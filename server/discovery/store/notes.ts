import type { Db } from '../../platform/database/database.ts';
import { NOT_IN_OPEN_ROUND } from '../../reviewing/store/reviews.ts';
import type { Note, NoteContent, OwnNote } from '../api/types.ts';

export interface StoredNote extends Note {
  itemId: number;
  userId: number | null;
  createdAt: number;
}

const COUNTS = "(batch_id IS NULL OR batch_id IN (SELECT id FROM batches WHERE state = 'active'))";
const IN_PROJECT = 'EXISTS (SELECT 1 FROM active_parts WHERE item_id = entry.item_id)';

/** The notes and the reviews' latest comments, oldest first. `without` is an import to leave out. */
export function listNotes(db: Db, projectId: number, without: number | null = null): StoredNote[] {
  const rows = db.all<Omit<StoredNote, 'fromScoring'> & { fromScoring: number }>(
    `SELECT entry.key, item_id AS itemId, items.key AS item, user_id AS userId, coalesce(users.name, author) AS author,
       message, quote, text, fromScoring, entry.created_at AS createdAt,
       (SELECT iif(name IS NULL, NULL, mode.key) FROM note_modes JOIN failure_modes AS mode ON mode.id = mode_id
        WHERE note_modes.project_id = @projectId AND note_key = entry.key AND ${COUNTS}
        ORDER BY note_modes.id DESC LIMIT 1) AS mode
     FROM (
       SELECT min(id) AS id, key, item_id, user_id, author, message, quote, text, 0 AS fromScoring, created_at
       FROM notes WHERE project_id = @projectId AND ${COUNTS} AND coalesce(batch_id != @without, 1) GROUP BY key
       UNION ALL
       SELECT id, (SELECT uuid FROM reviews WHERE item_id = own.item_id AND user_id = own.user_id ORDER BY id LIMIT 1),
         item_id, user_id, NULL, NULL, NULL, note, 1, created_at
       FROM reviews AS own WHERE project_id = @projectId AND note IS NOT NULL AND id = (
         SELECT max(id) FROM reviews WHERE item_id = own.item_id AND user_id = own.user_id AND ${NOT_IN_OPEN_ROUND}
           AND (note IS NOT NULL OR round_id IS own.round_id))
     ) AS entry JOIN items ON items.id = item_id LEFT JOIN users ON users.id = user_id
     WHERE ${IN_PROJECT} ORDER BY entry.created_at, entry.id`,
    { projectId, without },
  );
  return rows.map((row) => ({ ...row, fromScoring: row.fromScoring === 1 }));
}

export const ownNotes = (db: Db, itemId: number, userId: number): OwnNote[] =>
  db.all('SELECT key, message, quote, text FROM notes WHERE item_id = ? AND user_id = ? ORDER BY id', itemId, userId);

export const findNote = (
  db: Db,
  projectId: number,
  key: string,
): { itemId: number; userId: number | null } | undefined =>
  db.get('SELECT item_id AS itemId, user_id AS userId FROM notes WHERE project_id = ? AND key = ?', projectId, key);

interface NewNote extends OwnNote {
  itemId: number;
  userId?: number;
  batchId?: number;
  author?: string;
}

export function insertNote(db: Db, projectId: number, note: NewNote): void {
  const { key, itemId, message, quote, text, userId = null, batchId = null, author = null } = note;
  db.run(
    `INSERT INTO notes (project_id, key, item_id, batch_id, user_id, author, message, quote, text, created_at)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    ...[projectId, key, itemId, batchId, userId, author, message, quote, text, Date.now()],
  );
}

export function updateNote(db: Db, projectId: number, key: string, { message, quote, text }: NoteContent): void {
  const sql = 'UPDATE notes SET message = ?, quote = ?, text = ? WHERE project_id = ? AND key = ?';
  db.run(sql, message, quote, text, projectId, key);
}

export function deleteNote(db: Db, projectId: number, key: string): void {
  db.run('DELETE FROM notes WHERE project_id = ? AND key = ?', projectId, key);
  db.run('DELETE FROM note_modes WHERE project_id = ? AND note_key = ?', projectId, key);
}

/** The keys of the notes that an import brought. */
export function notesOfImport(db: Db, projectId: number, batchId: number | undefined): Set<string> {
  const rows = db.tuples<[string]>(
    'SELECT key FROM notes WHERE project_id = ? AND batch_id = ?',
    projectId,
    batchId ?? 0,
  );
  return new Set(Array.from(rows, ([key]) => key));
}

export interface Read {
  itemId: number;
  userId: number | null;
  createdAt: number;
}

export const listRead = (db: Db, projectId: number): Read[] =>
  db.all(
    `SELECT item_id AS itemId, user_id AS userId, created_at AS createdAt FROM items_read AS entry
     WHERE project_id = ? AND ${IN_PROJECT} ORDER BY rowid`,
    projectId,
  );

export function insertRead(db: Db, projectId: number, itemId: number, userId: number): void {
  const sql = 'INSERT OR IGNORE INTO items_read (project_id, item_id, user_id, created_at) VALUES (?, ?, ?, ?)';
  db.run(sql, projectId, itemId, userId, Date.now());
}
