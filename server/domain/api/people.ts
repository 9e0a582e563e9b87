import { z } from 'zod';
import { ROLES, type Role } from '../roles.ts';
import { nameSchema } from './account.ts';
import { type Endpoints, idParams, nothing, returns } from './endpoint.ts';

export interface People {
  members: { id: number; name: string; role: Role; canManage: boolean; canSendLink: boolean }[];
  invites: { id: number; name: string | null; role: Role; expiresAt: number }[];
  /** Human raters that came from files, with the account that each is linked to. */
  raters: { id: number; name: string; userId: number | null }[];
  /** Whether links name this machine's loopback address, which colleagues cannot open. */
  linksAreLocal: boolean;
}

const role = z.enum(ROLES);

export const peopleApi = {
  'GET /projects/:project/people': {
    access: 'lead',
    heavy: true,
    summary: 'Members, open invites and imported raters',
    response: returns<People>(),
  },
  'POST /projects/:project/invites': {
    access: 'lead',
    summary: 'Makes a single-use invite link',
    body: z.object({ role, name: nameSchema.optional() }),
    response: returns<{ link: string }>(),
  },
  'DELETE /projects/:project/invites/:id': {
    access: 'lead',
    summary: 'Cancels an invite',
    params: idParams,
    response: nothing,
  },
  'PUT /projects/:project/members/:id': {
    access: 'owner',
    summary: "Changes a member's role",
    params: idParams,
    body: z.object({ role }),
    response: nothing,
  },
  'DELETE /projects/:project/members/:id': {
    access: 'lead',
    summary: 'Removes a member; their ratings stay',
    params: idParams,
    response: nothing,
  },
  'POST /projects/:project/members/:id/links': {
    access: 'lead',
    summary: 'Makes a sign-in link for a member who is locked out',
    params: idParams,
    response: returns<{ link: string }>(),
  },
  'PUT /projects/:project/raters/:id': {
    access: 'lead',
    summary: 'Links an imported rater to an account, or unlinks it',
    params: idParams,
    body: z.object({ userId: z.number().int().nullable() }),
    response: nothing,
  },
} satisfies Endpoints;
