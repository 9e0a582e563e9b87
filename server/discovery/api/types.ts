import type { BlindItem } from '../../reviewing/api/types.ts';

export const DISCOVERY_LIMITS = { quote: 2000, name: 120, description: 2000 };

/** Reading stops paying once so many items in a row have brought no new mode. */
export const QUIET_ITEMS = 20;

export interface NoteContent {
  /** Of a trace, from 1. */
  message: number | null;
  quote: string | null;
  text: string;
}

export interface OwnNote extends NoteContent {
  key: string;
}

export interface Note extends OwnNote {
  item: string;
  author: string;
  /** It is the comment of a review. */
  fromScoring: boolean;
  /** Its mode's key. */
  mode: string | null;
}

export interface ItemToRead {
  item: BlindItem;
  /** The caller's own. */
  notes: OwnNote[];
}

export interface Reading {
  next: ItemToRead[];
  /** How many items the caller has read, how many anyone has, and how many there are. */
  read: number;
  readByAnyone: number;
  items: number;
}

export interface ModeWording {
  name: string;
  description: string;
}

export interface Mode extends ModeWording {
  key: string;
  /** How many items have a note in it. */
  items: number;
  /** The dimension that was made from it, while the rubric has that. */
  dimension: string | null;
}

export interface Saturation {
  read: number;
  /** For each mode, how many items had been read when it first showed. Ascending. */
  firstSeen: number[];
  advice: 'read' | 'group' | 'keep_reading' | 'enough' | 'all_read';
}

export interface Findings {
  items: number;
  notes: number;
  ungrouped: number;
  modes: Mode[];
  saturation: Saturation;
}

export interface Board extends Findings {
  list: Note[];
  /** Notes that stay out of the list until the caller has scored their items in the open round. */
  withheld: number;
}

/** Each part says what it expects to find, so that a colleague's change is never overwritten. Null is none. */
export interface BoardChange {
  modes: { key: string; from: ModeWording | null; to: ModeWording | null }[];
  moves: { note: string; from: string | null; to: string | null }[];
}

export const undoing = ({ modes, moves }: BoardChange): BoardChange => ({
  modes: modes.map(({ key, from, to }) => ({ key, from: to, to: from })),
  moves: moves.map(({ note, from, to }) => ({ note, from: to, to: from })),
});

export interface ProposedGroup extends ModeWording {
  /** The key of a mode that there already is, or null for a new one. */
  mode: string | null;
  notes: string[];
}
