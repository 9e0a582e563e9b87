import type { Role } from '../domain/roles.ts';
import type { Db } from './database.ts';
import { hashOf, newSecret } from './secrets.ts';

export interface Invite {
  id: number;
  projectId: number;
  projectSlug: string;
  role: Role;
  name: string | null;
  createdBy: number;
  expiresAt: number;
}

const SELECT_LIVE = `
  SELECT invites.id, project_id AS projectId, slug AS projectSlug, role, invites.name, created_by AS createdBy,
    expires_at AS expiresAt
  FROM invites JOIN projects ON projects.id = project_id WHERE expires_at > ?`;

/** Returns the secret, which is not stored. */
export function insertInvite(db: Db, invite: Omit<Invite, 'id' | 'projectSlug'>): string {
  const secret = newSecret();
  db.run(
    `INSERT INTO invites (project_id, role, name, hash, created_by, expires_at)
     VALUES (@projectId, @role, @name, @hash, @createdBy, @expiresAt)`,
    { ...invite, hash: hashOf(secret) },
  );
  return secret;
}

export function findInvite(db: Db, secret: string): Invite | undefined {
  return db.get(`${SELECT_LIVE} AND hash = ?`, Date.now(), hashOf(secret));
}

export function listInvites(db: Db, projectId: number): Invite[] {
  return db.all(`${SELECT_LIVE} AND project_id = ? ORDER BY invites.id`, Date.now(), projectId);
}

export function deleteInvite(db: Db, projectId: number, id: number): void {
  db.run('DELETE FROM invites WHERE id = ? AND project_id = ?', id, projectId);
}

export function deleteInvitesBy(db: Db, projectId: number, userId: number): void {
  db.run('DELETE FROM invites WHERE project_id = ? AND created_by = ?', projectId, userId);
}
