import type { InvitePreview } from '../domain/api/account.ts';
import { badInput, forbidden, UserError } from '../domain/errors.ts';
import { nameKey } from '../domain/names.ts';
import { atLeast, type Role, type User } from '../domain/roles.ts';
import { deleteInvite, findInvite, type Invite, insertInvite, listInvites } from '../store/invites.ts';
import { findUser, findUserByName, insertUser } from '../store/users.ts';
import { isAnotherRater, nameTaken, startSession } from './accounts.ts';
import type { Actor, Db } from './context.ts';
import { joinProject, manages } from './members.ts';
import { projectNamed, roleIn } from './projects.ts';

const INVITE_LIFETIME = 7 * 24 * 60 * 60 * 1000;

function requireManages(actor: Actor, role: Role): void {
  if (manages(actor.role, role)) return;
  throw forbidden(
    'Only an owner can invite leads and owners.',
    'Só um proprietário pode convidar coordenadores e proprietários.',
  );
}

export function createInvite(actor: Actor, invite: { role: Role; name?: string }, origin: string): string {
  requireManages(actor, invite.role);
  const secret = insertInvite(actor.db, {
    projectId: actor.project.id,
    role: invite.role,
    name: invite.name ?? null,
    createdBy: actor.user.id,
    expiresAt: Date.now() + INVITE_LIFETIME,
  });
  return `${origin}/join#${secret}`;
}

export function cancelInvite(actor: Actor, id: number): void {
  const invite = listInvites(actor.db, actor.project.id).find((open) => open.id === id);
  if (invite) requireManages(actor, invite.role);
  deleteInvite(actor.db, actor.project.id, id);
}

function openInvite(db: Db, secret: string): Invite {
  const invite = findInvite(db, secret);
  if (invite) return invite;
  throw new UserError('unauthenticated', {
    en: 'This invite has been used or has expired. Ask the person who sent it for a new one.',
    pt: 'Este convite já foi usado ou expirou. Peça um novo a quem o enviou.',
  });
}

export function previewInvite(db: Db, secret: string): InvitePreview {
  const { projectSlug, role, name, createdBy } = openInvite(db, secret);
  return { project: projectNamed(db, projectSlug).name, role, name, invitedBy: findUser(db, createdBy)!.name };
}

/** With a name, makes an account and returns its session; without one, the signed-in user joins. */
export function acceptInvite(
  db: Db,
  { secret, name }: { secret: string; name?: string },
  signedIn: User | undefined,
): { project: string; session?: string } {
  return db.write(() => {
    const invite = openInvite(db, secret);
    const project = projectNamed(db, invite.projectSlug);
    const user = name === undefined ? signedIn : newAccount(db, invite, name);
    if (!user) throw badInput('Type your name to join.', 'Digite seu nome para entrar.');

    // A lead who opens the link to try it must neither spend it nor lose their role.
    const role = roleIn(db, project, user);
    if (role && atLeast(role, invite.role)) return { project: project.slug };

    deleteInvite(db, project.id, invite.id);
    joinProject({ db, project }, user, invite.role);
    return { project: project.slug, ...(name !== undefined && { session: startSession(db, user.id) }) };
  });
}

function newAccount(db: Db, invite: Invite, name: string): User {
  const chosenByLead = invite.name !== null && nameKey(invite.name) === nameKey(name);
  if (findUserByName(db, name) || (!chosenByLead && isAnotherRater(db, invite.projectId, name))) throw nameTaken(name);
  return insertUser(db, name);
}
