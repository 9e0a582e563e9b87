import { badInput, conflict, forbidden } from '../domain/errors.ts';
import { unitHash } from '../domain/hash.ts';
import type { Actor, InProject } from '../platform/database/context.ts';
import { reviewersMayRead } from '../projects/goal.ts';
import { readItem, type StoredItem, shortItems } from '../projects/store/items.ts';
import { blindItem } from '../reviewing/api/types.ts';
import { itemNamed } from '../reviewing/scores.ts';
import { mostVaried } from './analysis/variety.ts';
import type { ItemToRead, NoteContent, Reading } from './api/types.ts';
import {
  deleteNote,
  findNote,
  insertNote,
  insertRead,
  listNotes,
  listRead,
  ownNotes,
  type Read,
  updateNote,
} from './store/notes.ts';

/** The item on screen and four more, so that a short outage does not stop the reader. */
const HELD_ITEMS = 5;
/** The next items are the most varied of so many, which each reader draws at random. */
const MOST_CANDIDATES = 200;

function requireReader(actor: Actor): void {
  if (actor.role !== 'reviewer' || reviewersMayRead(actor)) return;
  throw forbidden(
    'In this project only leads read items and take notes.',
    'Neste projeto, só os coordenadores leem os itens e fazem anotações.',
  );
}

export const readableItems = ({ db, project }: InProject): StoredItem[] =>
  shortItems(db, project.id).filter(({ item }) => item.response !== undefined);

/** The items that someone has read or has a note on, in the order of the first time. */
export const readOrder = (read: Read[], notes: Read[]): number[] => [
  ...new Set([...read, ...notes].sort((a, b) => a.createdAt - b.createdAt).map(({ itemId }) => itemId)),
];

function toRead({ db, user }: Actor, itemId: number): ItemToRead[] {
  const item = readItem(db, itemId);
  return item ? [{ item: blindItem(item), notes: ownNotes(db, itemId, user.id) }] : [];
}

/** `held` are the items that the caller's browser has already, or has finished without the server knowing yet. */
export function nextToRead(actor: Actor, held: string[]): Reading {
  requireReader(actor);
  const { db, project, user } = actor;
  return db.read(() => {
    const [items, read] = [readableItems(actor), listRead(db, project.id)];
    const byAnyone = new Set(readOrder(read, listNotes(db, project.id)));
    const own = new Set(read.flatMap(({ itemId, userId }) => (userId === user.id ? itemId : [])));
    const isHeld = new Set(held);
    const left = items.filter(({ itemId, item }) => !own.has(itemId) && !isHeld.has(item.id));
    const unread = left.filter(({ itemId }) => !byAnyone.has(itemId));
    const candidates = (unread.length > 0 ? unread : left)
      .map((entry) => ({ ...entry, place: unitHash(`${project.seed}:reader ${user.id}`, entry.item.id) }))
      .sort((a, b) => a.place - b.place)
      .slice(0, MOST_CANDIDATES);
    const known = items.filter(
      ({ itemId, item }) => (unread.length > 0 ? byAnyone : own).has(itemId) || isHeld.has(item.id),
    );
    const count = (among: Set<number>): number => items.filter(({ itemId }) => among.has(itemId)).length;
    return {
      next: mostVaried(
        candidates,
        known.map(({ item }) => item),
        HELD_ITEMS,
      ).flatMap(({ itemId }) => toRead(actor, itemId)),
      read: count(own),
      readByAnyone: count(byAnyone),
      items: items.length,
    };
  });
}

export function itemToRead(actor: Actor, key: string): ItemToRead {
  requireReader(actor);
  const [found] = toRead(actor, itemNamed(actor, key));
  if (found) return found;
  throw conflict('This item is no longer in the project.', 'Este item não está mais no projeto.');
}

// What was written while reading was open is taken even if it has been closed since.

export function markRead(actor: Actor, key: string): void {
  actor.db.write(() => insertRead(actor.db, actor.project.id, itemNamed(actor, key), actor.user.id));
}

export function saveNote(
  actor: Actor,
  key: string,
  { item, note: text, message, quote }: Omit<NoteContent, 'text'> & { item: string; note: string },
): void {
  const { db, project, user } = actor;
  db.write(() => {
    const [itemId, stored] = [itemNamed(actor, item), findNote(db, project.id, key)];
    if (stored && (stored.userId !== user.id || stored.itemId !== itemId))
      throw conflict('This UUID already belongs to another note.', 'Este UUID já pertence a outra anotação.');
    if (message !== null && readItem(db, itemId)?.messages?.length === undefined)
      throw badInput(
        'This item is not a conversation, so it has no messages.',
        'Este item não é uma conversa, então não tem mensagens.',
      );
    const content = { message, quote: quote?.trim() || null, text };
    if (text === '') stored && deleteNote(db, project.id, key);
    else if (stored) updateNote(db, project.id, key, content);
    else insertNote(db, project.id, { ...content, key, itemId, userId: user.id });
  });
}
