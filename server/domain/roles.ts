/** Lowest first: each role may do all that the ones before it may. */
export const ROLES = ['reviewer', 'lead', 'owner'] as const;
export type Role = (typeof ROLES)[number];

export const atLeast = (role: Role, needed: Role): boolean => ROLES.indexOf(role) >= ROLES.indexOf(needed);

export interface User {
  id: number;
  name: string;
  /** Whoever runs the installation. They own every project. */
  admin: boolean;
}
