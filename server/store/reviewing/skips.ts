import type { Db } from '../database.ts';

export function deleteSkip(db: Db, itemId: number, userId: number): void {
  db.run('DELETE FROM skips WHERE item_id = ? AND user_id = ?', itemId, userId);
}
