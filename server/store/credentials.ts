import type { Db } from './database.ts';
import { hashOf, newSecret } from './secrets.ts';

export type CredentialKind = 'link' | 'session' | 'token';

export interface Credential {
  id: number;
  userId: number;
  label: string | null;
  createdAt: number;
}

const SELECT_LIVE = `
  SELECT id, user_id AS userId, label, created_at AS createdAt FROM credentials
  WHERE kind = ? AND (expires_at IS NULL OR expires_at > ?)`;

/** Returns the secret, which is not stored and cannot be shown again. */
export function issueCredential(
  db: Db,
  userId: number,
  kind: CredentialKind,
  { lifetime, label }: { lifetime?: number; label?: string },
): string {
  const secret = newSecret();
  const now = Date.now();
  db.write(() => {
    db.run('DELETE FROM credentials WHERE expires_at <= ?', now);
    db.run(
      'INSERT INTO credentials (user_id, kind, hash, label, created_at, expires_at) VALUES (?, ?, ?, ?, ?, ?)',
      userId,
      kind,
      hashOf(secret),
      label ?? null,
      now,
      lifetime === undefined ? null : now + lifetime,
    );
  });
  return secret;
}

export function findCredential(db: Db, kind: CredentialKind, secret: string): Credential | undefined {
  return db.get(`${SELECT_LIVE} AND hash = ?`, kind, Date.now(), hashOf(secret));
}

export function listCredentials(db: Db, kind: CredentialKind, userId: number): Credential[] {
  return db.all(`${SELECT_LIVE} AND user_id = ? ORDER BY id`, kind, Date.now(), userId);
}

export function deleteCredential(db: Db, userId: number, id: number): void {
  db.run('DELETE FROM credentials WHERE id = ? AND user_id = ?', id, userId);
}

export function deleteCredentials(db: Db, userId: number, kinds: CredentialKind[]): void {
  const sql = 'DELETE FROM credentials WHERE user_id = ? AND kind IN (SELECT value FROM json_each(?))';
  db.run(sql, userId, JSON.stringify(kinds));
}
