import type { StoredNote } from '../discovery/store/notes.ts';
import { nameKey } from '../domain/names.ts';
import type { Rater } from '../domain/rating-table.ts';
import type { StoredRater } from '../projects/store/raters.ts';
import type { Disguise } from './store/archive-out.ts';

const personOf = ({ id, userId }: StoredRater): number => (userId === null ? id : -userId);

/** Numbered in the order in which they came to the project, so that a person has one pseudonym in every export. */
function pseudonyms(stored: StoredRater[]): Map<number, string> {
  const people = new Set(stored.filter(({ kind }) => kind === 'human').map(personOf));
  return new Map([...people].map((person, index) => [person, `reviewer_${index + 1}`]));
}

export function pseudonymisedRaters(raters: Rater[], stored: StoredRater[]): Rater[] {
  const names = pseudonyms(stored);
  const people = stored.filter(({ kind }) => kind === 'human');
  const byName = new Map(people.map((rater) => [rater.shownName, names.get(personOf(rater))!]));
  return raters.map((rater) => (rater.kind === 'human' ? { ...rater, name: byName.get(rater.name)! } : rater));
}

/** Someone who has scored keeps that pseudonym. The others are numbered as they come. */
function authorNamer(stored: StoredRater[]): (userId: number | null, name: string) => string {
  const [names, readers] = [pseudonyms(stored), new Map<string | number, string>()];
  return (userId, name) => {
    const rater = stored.find(
      (one) => one.kind === 'human' && (userId === null ? nameKey(one.name) === nameKey(name) : one.userId === userId),
    );
    const person = userId ?? nameKey(name);
    if (!rater && !readers.has(person)) readers.set(person, `reader_${readers.size + 1}`);
    return rater ? names.get(personOf(rater))! : readers.get(person)!;
  };
}

export function pseudonymisedNotes(notes: StoredNote[], stored: StoredRater[]): StoredNote[] {
  const nameOf = authorNamer(stored);
  return notes.map((note) => ({ ...note, author: nameOf(note.userId, note.author) }));
}

export function pseudonymisedArchive(stored: StoredRater[]): Disguise {
  const names = pseudonyms(stored);
  const [taken, authorOf] = [new Set<string>(), authorNamer(stored)];
  return (table, row) => {
    const id = row.id as number;
    if (table === 'users') return { name: names.get(-id) ?? `person_${id}` };
    if (table === 'notes') return row.author === null ? undefined : { author: authorOf(null, String(row.author)) };
    // A file is often named after its rater.
    if (table === 'batches') return row.kind === 'import' || row.kind === 'edit' ? { name: row.kind } : undefined;
    if (row.kind !== 'human') return undefined;
    let name = names.get(personOf(stored.find((rater) => rater.id === id)!))!;
    while (taken.has(name)) name += '+';
    taken.add(name);
    return { name, name_key: nameKey(name) };
  };
}
