import { NOTE_COLUMNS } from '../discovery/files/read-notes.ts';
import type { StoredMode } from '../discovery/store/modes.ts';
import type { StoredNote } from '../discovery/store/notes.ts';
import type { Rows } from '../platform/formats/write-rows.ts';

export function noteRows(notes: StoredNote[], modes: StoredMode[]): Rows {
  const names = new Map(modes.map(({ key, name }) => [key, name]));
  return {
    header: [...NOTE_COLUMNS],
    rows: notes.map(({ item, author, message, quote, text, mode }) => [
      item,
      author,
      message ?? '',
      quote ?? '',
      text,
      names.get(mode ?? ''),
    ]),
  };
}
