import type { Project } from '../../domain/project.ts';
import type { ServiceScope } from '../../domain/roles.ts';
import type { Db } from '../../platform/database/database.ts';
import { hashOf, newSecret } from '../../projects/store/credentials.ts';
import type { ServiceToken } from '../api/types.ts';

/** Returns the secret, which is not stored. */
export function insertServiceToken(db: Db, projectId: number, label: string, scope: ServiceScope): string {
  const secret = newSecret();
  db.run(
    'INSERT INTO service_tokens VALUES (NULL, ?, ?, ?, ?, ?)',
    projectId,
    label,
    scope,
    hashOf(secret),
    Date.now(),
  );
  return secret;
}

export function serviceToken(db: Db, secret: string): { project: Project; scope: ServiceScope } | undefined {
  const row = db.get<Project & { scope: ServiceScope }>(
    'SELECT projects.id, slug, name, seed, scope FROM service_tokens JOIN projects ON projects.id = project_id WHERE hash = ?',
    hashOf(secret),
  );
  return row && { project: { id: row.id, slug: row.slug, name: row.name, seed: row.seed }, scope: row.scope };
}

export const listServiceTokens = (db: Db, projectId: number): ServiceToken[] =>
  db.all(
    'SELECT id, label, scope, created_at AS createdAt FROM service_tokens WHERE project_id = ? ORDER BY id',
    projectId,
  );

export function deleteServiceToken(db: Db, projectId: number, id: number): void {
  db.run('DELETE FROM service_tokens WHERE project_id = ? AND id = ?', projectId, id);
}
