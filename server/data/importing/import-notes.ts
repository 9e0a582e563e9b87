import { hash, randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import { type FileNote, looksLikeNotes, readNotes } from '../../discovery/files/read-notes.ts';
import { listModes, moveNote, putMode } from '../../discovery/store/modes.ts';
import { insertNote, listNotes, notesOfImport, type StoredNote } from '../../discovery/store/notes.ts';
import { badInput } from '../../domain/errors.ts';
import { advice, counted, type Message, sentences } from '../../domain/language.ts';
import { nameKey } from '../../domain/names.ts';
import { Masker, maskText } from '../../domain/personal-data.ts';
import type { InProject } from '../../platform/database/context.ts';
import { faultAt, quoted } from '../../platform/formats/place.ts';
import { setBatchState } from '../../projects/store/batches.ts';
import { erasedItems } from '../../projects/store/erase.ts';
import { findItem } from '../../projects/store/items.ts';
import { plainText } from '../../reading/ratings/item-ids.ts';
import type { ImportPlan } from '../api/imports.ts';
import { beginImport, listImports, type StoredImport } from '../store/imports.ts';
import { activeImport, stemOf } from './earlier-imports.ts';
import type { ImportRequest } from './read-under-rubric.ts';

interface PlannedNote extends FileNote {
  key: string;
  itemId: number;
  /** It only repeats what someone wrote in Banca, which no undoing can remove. */
  isCopy: boolean;
  moves: boolean;
}

export interface PlannedNotes {
  name: string;
  plan: ImportPlan;
  warnings: Message[];
  notes: PlannedNote[];
  fingerprint: string;
  replaced: StoredImport | undefined;
}

export async function holdsNotes({ inputs, columns }: ImportRequest): Promise<boolean> {
  let found = 0;
  for (const { file, as } of inputs)
    if (as === 'notes' || (as === 'auto' && !columns?.length && (await looksLikeNotes(file)))) found++;
  if (found === 0 || found === inputs.length) return found > 0;
  throw badInput(
    'Import the items first, and then the notes on their own.',
    'Importe primeiro os itens e, depois, só as anotações.',
  );
}

/** The same for a note whether or not it is masked, and after a trip through a spreadsheet. */
const identityOf = ({ item, author, message, quote, text }: FileNote | StoredNote): string =>
  hash(
    'sha256',
    JSON.stringify([item, nameKey(author), message, ...[quote ?? '', text].map((part) => maskText(plainText(part)))]),
  ).slice(0, 32);

function itemOf(target: InProject | undefined, { item, message, place }: FileNote): number {
  const found = target && findItem(target.db, target.project.id, item);
  if (!found) {
    throw faultAt(
      place,
      `the project has no item ${quoted(item)}. Import the items before their notes.`,
      `o projeto não tem o item ${quoted(item)}. Importe os itens antes das anotações.`,
    );
  }
  const { length = 0 } = found.item.messages ?? {};
  if (message === null || message <= length) return found.itemId;
  throw faultAt(
    place,
    `the note is on message ${message}, but item ${quoted(item)} has ${counted('en', length, 'message', 'messages')}.`,
    `a anotação é da mensagem ${message}, mas o item ${quoted(item)} tem ${counted('pt', length, 'mensagem', 'mensagens')}.`,
  );
}

/** Reads files of notes, and works out what importing them would do. It writes nothing. */
export async function planNotes(target: InProject | undefined, request: ImportRequest): Promise<PlannedNotes> {
  const warnings: Message[] = [];
  const read: FileNote[] = [];
  for (const { file } of request.inputs) {
    for (const note of await readNotes(file, warnings))
      read.push({ ...note, author: note.author || stemOf(basename(file.name)) });
  }
  const isErased = target ? erasedItems(target.db, target.project) : () => false;
  const kept = read.filter(({ item }) => !isErased(item)).map((note) => ({ ...note, itemId: itemOf(target, note) }));
  const { db, project } = target!;
  const imports = listImports(db, project.id);
  const replaced = request.replace === undefined ? undefined : activeImport(imports, request.replace);
  if (replaced && replaced.notes === 0)
    throw badInput(
      `Import ${replaced.id} holds no notes, so notes cannot replace it.`,
      `A importação ${replaced.id} não tem anotações, então anotações não podem substituí-la.`,
    );
  const stored = new Map(listNotes(db, project.id).map((note) => [identityOf(note), note]));
  const names = new Map(listModes(db, project.id).map(({ key, name }) => [key, nameKey(name)]));

  const masker = new Masker();
  const tally = { added: 0, changed: 0, unchanged: 0 };
  let elsewhere = 0;
  const notes = [...new Map(kept.map((note) => [identityOf(note), note]))].map(([identity, note]): PlannedNote => {
    const held = stored.get(identity);
    const differs = note.mode !== '' && names.get(held?.mode ?? '') !== nameKey(note.mode);
    const stays = Boolean(held?.mode) && request.onConflict !== 'overwrite' && !replaced;
    if (differs && stays) elsewhere++;
    tally[!held ? 'added' : differs && !stays ? 'changed' : 'unchanged']++;
    const masked = { text: masker.text(note.text, note.item), quote: note.quote && masker.text(note.quote, note.item) };
    return {
      ...note,
      ...(request.mask && masked),
      key: held?.key ?? identity,
      isCopy: typeof held?.userId === 'number',
      moves: note.mode !== '' && !(differs && stays),
    };
  });
  if (elsewhere > 0) warnings.push(elsewhereNote(elsewhere));
  if (kept.length < read.length) warnings.push(erasedNote(read.length - kept.length));

  const fingerprint = `notes-${hash(
    'sha256',
    notes
      .map((note) => identityOf(note) + nameKey(note.mode))
      .sort()
      .join(),
  )}`;
  const same = imports.find(
    (entry) => entry.state === 'active' && entry.fingerprint === fingerprint && entry !== replaced,
  );
  const none = { added: 0, changed: 0, unchanged: 0 };
  const plan: ImportPlan = {
    ...{ items: none, ratings: none, notes: tally, raters: [], changes: [] },
    conflicts: { ratings: 0, items: 0 },
    personalData: masker.findings,
    ...(same && { repeats: { id: same.id, name: same.name } }),
  };
  return {
    name: request.inputs.map(({ file }) => basename(file.name)).join(', '),
    plan,
    warnings,
    notes,
    fingerprint,
    replaced,
  };
}

const elsewhereNote = (count: number): Message =>
  sentences(
    {
      en: `${counted('en', count, 'note is in another failure mode on the board, and stays', 'notes are in another failure mode on the board, and stay')} there.`,
      pt: `${counted('pt', count, 'anotação está em outro tipo de falha no quadro e continua', 'anotações estão em outro tipo de falha no quadro e continuam')} lá.`,
    },
    advice({
      terminal: {
        en: 'Add --on-conflict overwrite to take what the file says.',
        pt: 'Use --on-conflict overwrite para valer o arquivo.',
      },
    }),
  );

const erasedNote = (count: number): Message => ({
  en: `Left out, because an owner erased their items from this project: ${counted('en', count, 'note', 'notes')}.`,
  pt: `De fora, porque um proprietário apagou os itens deste projeto: ${counted('pt', count, 'anotação', 'anotações')}.`,
});

export function writeNotes(
  { db, project }: InProject,
  planned: PlannedNotes,
  masked: boolean,
  userId: number | undefined,
): void {
  const { name, fingerprint, notes, replaced } = planned;
  db.write(() => {
    const counts = { items: 0, ratings: 0, notes: notes.length };
    const batchId = beginImport(db, project.id, {
      name,
      userId,
      fingerprint,
      ...counts,
      masked,
      replaces: replaced?.batchId,
      versions: [],
    });
    // A mode that is on the board comes last, and so wins over one of its name that an undone import left.
    const modes = new Map(
      listModes(db, project.id)
        .sort((a, b) => b.imported - a.imported)
        .map(({ key, name }) => [nameKey(name), key]),
    );
    for (const note of notes) {
      if (!note.isCopy) insertNote(db, project.id, { ...note, batchId });
      if (!note.moves) continue;
      if (!modes.has(nameKey(note.mode))) {
        modes.set(nameKey(note.mode), randomUUID());
        putMode(db, project.id, modes.get(nameKey(note.mode))!, { name: note.mode, description: '' }, true);
      }
      moveNote(db, project.id, note, modes.get(nameKey(note.mode))!, batchId);
    }
    if (replaced) setBatchState(db, project.id, replaced.batchId, 'revoked');
    setBatchState(db, project.id, batchId, 'active');
  });
}

/** How many notes would leave the board if this import were undone and the one that it replaced came back. */
export function notesOnlyIn({ db, project }: InProject, batchId: number, restored: number | undefined): number {
  const returning = notesOfImport(db, project.id, restored);
  const staying = new Set(listNotes(db, project.id, batchId).map(({ key }) => key));
  return listNotes(db, project.id).filter(({ key }) => !staying.has(key) && !returning.has(key)).length;
}
