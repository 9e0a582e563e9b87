/** Lowest first: each role may do all that the ones before it may. */
export const ROLES = ['reviewer', 'lead', 'owner'] as const;
export type Role = (typeof ROLES)[number];

export const atLeast = (role: Role, needed: Role): boolean => ROLES.indexOf(role) >= ROLES.indexOf(needed);

/** Owners give every role; leads give only the reviewer's. */
export const roleThatGives = (role: Role): Role => (role === 'reviewer' ? 'lead' : 'owner');

export interface Membership {
  userId: number;
  projectId: number;
  role: Role;
}

/** Lets a credential use its account's role in one project, up to `role`, while each of `requires` still holds. */
export interface Grant {
  projectId: number;
  role: Role;
  requires: Membership[];
}

export interface User {
  id: number;
  name: string;
  /** Whoever runs the installation. They own every project. */
  admin: boolean;
  /** The session or token that they are calling with. */
  credentialId?: number;
  /** Set when that credential came of someone else's link: it can do only what these allow. */
  grants?: Grant[];
}

/** What a token that belongs to a project, and to no person, may do. */
export const SERVICE_SCOPES = ['write', 'read'] as const;
export type ServiceScope = (typeof SERVICE_SCOPES)[number];
