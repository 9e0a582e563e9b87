import { conflict, type UserError } from '../domain/errors.ts';
import { groupBy } from '../domain/group.ts';
import { sameJson } from '../domain/json.ts';
import { nameKey } from '../domain/names.ts';
import type { Actor, InProject } from '../platform/database/context.ts';
import { quoted } from '../platform/formats/place.ts';
import { noteScoresShown } from '../projects/projects.ts';
import { wasShown } from '../projects/store/ratings.ts';
import { currentRubric } from '../projects/store/rubrics.ts';
import { roundWork } from '../reviewing/rounds/work.ts';
import { saturationOf } from './analysis/saturation.ts';
import type { Board, BoardChange, Findings, Mode } from './api/types.ts';
import { readableItems, readOrder } from './read.ts';
import { listModes, moveNote, putMode } from './store/modes.ts';
import { listNotes, listRead, type StoredNote } from './store/notes.ts';

/** The modes on the board, the commonest first. */
export function modesOf({ db, project }: InProject, notes: StoredNote[]): Mode[] {
  const { dimensions } = currentRubric(db, project.id).rubric;
  const byMode = groupBy(notes, ({ mode }) => mode);
  return listModes(db, project.id)
    .filter(({ key, imported }) => !imported || byMode.has(key))
    .map(({ key, name, description, dimension }) => ({
      ...{ key, name, description },
      items: new Set(byMode.get(key)?.map(({ itemId }) => itemId)).size,
      dimension: dimensions.some(({ id }) => id === dimension) ? dimension : null,
    }))
    .sort((a, b) => b.items - a.items);
}

function findingsIn(inProject: InProject, notes: StoredNote[]): Findings {
  const read = readOrder(listRead(inProject.db, inProject.project.id), notes);
  const items = new Set([...readableItems(inProject).map(({ itemId }) => itemId), ...read]).size;
  return {
    items,
    notes: notes.length,
    ungrouped: notes.filter(({ mode }) => mode === null).length,
    modes: modesOf(inProject, notes),
    saturation: saturationOf(read, notes, items),
  };
}

export const findingsOf = (inProject: InProject): Findings =>
  inProject.db.read(() => findingsIn(inProject, listNotes(inProject.db, inProject.project.id)));

/** Without those on items that the caller still has to score blind in the open round. */
export function notesFor(actor: Actor, notes: StoredNote[]): StoredNote[] {
  const pending = new Set(roundWork(actor)?.pending);
  return notes.filter(({ itemId }) => !pending.has(itemId));
}

function noteShown(actor: Actor, notes: { itemId: number }[]): void {
  const unseen = notes.filter(({ itemId }) => !wasShown(actor.db, itemId, actor.user.id));
  if (unseen.length > 0) actor.db.write(() => unseen.map(({ itemId }) => noteScoresShown(actor, itemId)));
}

export function openBoard(actor: Actor): Board {
  const { db, project } = actor;
  const { shown, ...findings } = db.read(() => {
    const notes = listNotes(db, project.id);
    return { ...findingsIn(actor, notes), shown: notesFor(actor, notes) };
  });
  noteShown(actor, shown);
  const list = shown.map(({ itemId: _item, userId: _user, createdAt: _time, ...note }) => note);
  return { ...findings, list, withheld: findings.notes - list.length };
}

const overtaken = (): UserError =>
  conflict(
    'The board has changed in the meantime, so this was not done. Look at it as it is now, and try again.',
    'O quadro mudou nesse meio-tempo, por isso isto não foi feito. Veja como ele está agora e tente de novo.',
  );

/** A part that is already as it asks changes nothing, so sending twice is safe. */
export function changeBoard(actor: Actor, { modes, moves }: BoardChange): void {
  const { db, project } = actor;
  db.write(() => {
    const notes = new Map(listNotes(db, project.id).map((note) => [note.key, note]));
    const before = listModes(db, project.id);
    for (const { key, from, to } of modes) {
      const stored = before.find((mode) => mode.key === key);
      const now = stored ? { name: stored.name, description: stored.description } : null;
      if (!sameJson(now, from) && !sameJson(now, to)) throw overtaken();
      putMode(db, project.id, key, to);
    }
    const after = listModes(db, project.id);
    const isThere = (key: string | null): boolean => key === null || after.some((mode) => mode.key === key);
    for (const { note: key, from, to } of moves) {
      const note = notes.get(key);
      // Its author may have deleted it, or an owner erased its item.
      if (!note) continue;
      if (![from, to].includes(note.mode) || !isThere(to)) throw overtaken();
      // A mode that a person has worked on stays on the board when it is empty.
      for (const mode of after)
        if (mode.imported && mode.key === from) putMode(db, project.id, from, Object.assign(mode, { imported: 0 }));
      moveNote(db, project.id, note, to);
      note.mode = to;
    }
    if (notesFor(actor, [...notes.values()]).some(({ mode }) => !isThere(mode))) throw overtaken();
    refuseTwins(modesOf(actor, [...notes.values()]), modes);
  });
}

function refuseTwins(all: Mode[], changed: BoardChange['modes']): void {
  const twin = changed.find(
    ({ key, to }) => to && all.some((mode) => mode.key !== key && nameKey(mode.name) === nameKey(to.name)),
  );
  if (!twin) return;
  const name = quoted(twin.to!.name);
  throw conflict(
    `There is already a failure mode ${name}. Choose another name, or merge the two.`,
    `Já existe o tipo de falha ${name}. Escolha outro nome ou junte os dois.`,
  );
}
