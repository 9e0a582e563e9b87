import type { ServiceScope } from '../domain/roles.ts';
import type { InProject } from '../platform/database/context.ts';
import type { ServiceToken } from './api/types.ts';
import { deleteServiceToken, insertServiceToken, listServiceTokens } from './store/service-tokens.ts';

export const serviceTokens = ({ db, project }: InProject): { tokens: ServiceToken[] } => ({
  tokens: listServiceTokens(db, project.id),
});

export const addServiceToken = (
  { db, project }: InProject,
  { label, scope }: { label: string; scope: ServiceScope },
): { token: string } => ({
  token: insertServiceToken(db, project.id, label, scope),
});

export const revokeServiceToken = ({ db, project }: InProject, id: number): void =>
  deleteServiceToken(db, project.id, id);
