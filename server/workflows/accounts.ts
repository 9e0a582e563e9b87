import { conflict, notFound, UserError } from '../domain/errors.ts';
import { nameKey } from '../domain/names.ts';
import type { User } from '../domain/roles.ts';
import {
  type Credential,
  deleteCredential,
  deleteCredentials,
  findCredential,
  issueCredential,
  listCredentials,
} from '../store/credentials.ts';
import { listProjects } from '../store/projects.ts';
import { listRaters } from '../store/raters.ts';
import { findAdmin, findUser, findUserByName, insertUser, renameUser } from '../store/users.ts';
import type { Db } from './context.ts';

export { savedOrigin, saveOrigin } from '../store/installation.ts';

const DAY = 24 * 60 * 60 * 1000;
const LINK_LIFETIME = DAY;
export const SESSION_LIFETIME = 90 * DAY;

export function authenticate(db: Db, kind: 'session' | 'token', secret: string): User | undefined {
  const credential = findCredential(db, kind, secret);
  return credential && findUser(db, credential.userId);
}

/** The secret goes in the fragment, which browsers and link previews never send to a server. */
export function signInLink(db: Db, user: Pick<User, 'id'>, origin: string): string {
  return `${origin}/sign-in#${issueCredential(db, user.id, 'link', { lifetime: LINK_LIFETIME })}`;
}

/** Returns the session's secret. */
export const startSession = (db: Db, userId: number): string =>
  issueCredential(db, userId, 'session', { lifetime: SESSION_LIFETIME });

export function spendSignInLink(db: Db, secret: string): string {
  return db.write(() => {
    const link = findCredential(db, 'link', secret);
    if (!link) {
      throw new UserError('unauthenticated', {
        en: 'This sign-in link has been used or has expired. Ask your lead for a new one.',
        pt: 'Este link de acesso já foi usado ou expirou. Peça um novo ao seu coordenador.',
      });
    }
    deleteCredential(db, link.userId, link.id);
    return startSession(db, link.userId);
  });
}

export function endSession(db: Db, secret: string): void {
  const session = findCredential(db, 'session', secret);
  if (session) deleteCredential(db, session.userId, session.id);
}

export const endAllSessions = (db: Db, user: User): void => deleteCredentials(db, user.id, ['session', 'link']);
export const isSignedInSomewhere = (db: Db, user: User): boolean => listCredentials(db, 'session', user.id).length > 0;

export const issueToken = (db: Db, user: User, label: string): string =>
  issueCredential(db, user.id, 'token', { label });
export const tokensOf = (db: Db, user: User): Credential[] => listCredentials(db, 'token', user.id);
export const revokeToken = (db: Db, user: User, id: number): void => deleteCredential(db, user.id, id);

export function ensureAdmin(db: Db): User {
  return db.write(() => {
    let name = 'Admin';
    for (let number = 2; findUserByName(db, name); number++) name = `Admin ${number}`;
    return findAdmin(db) ?? insertUser(db, name, true);
  });
}

export function userNamed(db: Db, name: string): User {
  const user = findUserByName(db, name);
  if (user) return user;
  const admin = ensureAdmin(db).name;
  throw notFound(
    `Nobody is called "${name}". The administrator's name is "${admin}".`,
    `Ninguém se chama "${name}". O nome do administrador é "${admin}".`,
  );
}

export const nameTaken = (name: string): UserError =>
  conflict(
    `Someone here is already called "${name}". Add a surname or, if that is you, ask your lead for help.`,
    `Já existe alguém aqui com o nome "${name}". Acrescente um sobrenome ou, se for você, peça ajuda ao coordenador.`,
  );

/** Taking a rater's name would make their ratings one's own, which is for a lead to decide. */
export function isAnotherRater(db: Db, projectId: number, name: string, userId?: number): boolean {
  return listRaters(db, projectId).some(
    (rater) => rater.kind === 'human' && nameKey(rater.name) === nameKey(name) && rater.userId !== userId,
  );
}

export function changeName(db: Db, user: User, name: string): void {
  db.write(() => {
    const holder = findUserByName(db, name);
    if (holder && holder.id !== user.id) throw nameTaken(name);
    const projects = listProjects(db, user.id).filter(({ role }) => user.admin || role);
    if (!holder && projects.some(({ id }) => isAnotherRater(db, id, name, user.id))) throw nameTaken(name);
    renameUser(db, user.id, name);
  });
}
