import type { PersonalFinding } from '../../domain/personal-data.ts';
import type { RaterKind } from '../../domain/rating-table.ts';
import type { TurnChoice } from '../../domain/trace.ts';

export interface Tally {
  added: number;
  changed: number;
  unchanged: number;
}

/** A score (with `rater`) or an item's field that differs. `after` is null for what a corrected file drops. */
export interface Change {
  item: string;
  rater?: string;
  /** The dimension of a score, or the name of a field; absent for a whole item. */
  part?: string;
  before: string;
  after: string | null;
}

/** Differences that are never taken without a decision. */
export interface Conflicts {
  /** Scores that differ from the stored ones. */
  ratings: number;
  /** Items that were rated with another text. */
  items: number;
}

/** What a person says of a dimension that Banca guessed from a file. */
export interface ScaleAnswer {
  dimension: string;
  name?: string | undefined;
  /** Its words from worst to best, if they have an order. */
  order?: string[] | undefined;
}

export interface ImportName {
  id: number;
  name: string;
}

/** What follows if the file supersedes an earlier import. */
export interface Correction extends ImportName {
  /** What only the earlier import holds, and the ratings made in Banca that would be hidden with those items. */
  removed: { items: number; ratings: number; reviews: number };
  removals: Change[];
  /** The rubric version that it would keep; absent if the earlier import has no ratings. */
  version?: number;
  /** The conflicts with anything other than the earlier import. */
  conflicts: Conflicts;
}

/** The rubric versions that a file's ratings get. */
export interface ImportedVersions {
  /** That of the ratings which name none, and are not stored yet. */
  version: number;
  newest: number;
  /** The file is a correction, so its version is the earlier import's. */
  kept: boolean;
  stored: { version: number; ratings: number }[];
  /** The ratings that stay out of the figures, because the newest version has other levels. */
  setAside: number;
}

/** What importing would do, or did. */
export interface ImportPlan {
  items: Tally;
  ratings: Tally;
  /** Only for files of notes. A note has changed when it moves to another failure mode. */
  notes?: Tally;
  /** How many items are conversations, and how many turns of the assistant those hold. */
  traces?: { items: number; turns: number };
  /** Stored items that are only the plain text of a conversation in the file, and how many of those have scores. */
  flattened?: { items: number; rated: number };
  raters: { name: string; kind: RaterKind; ratings: number }[];
  /** Absent for a file with no ratings. */
  rubric?: ImportedVersions;
  /** The first few. */
  changes: Change[];
  conflicts: Conflicts;
  correction?: Correction;
  /** An import that brought exactly this. */
  repeats?: ImportName;
  /** An import with the very same scores, whose rater was named after another file. */
  twin?: ImportName;
  personalData: PersonalFinding[];
}

export const CONFLICT_CHOICES = ['keep', 'overwrite'] as const;

export interface ImportDecisions {
  /** The earlier import that this one supersedes. */
  replace?: number | undefined;
  /** The rubric version under which the ratings were given; by default, the newest. */
  version?: number | undefined;
  onConflict?: (typeof CONFLICT_CHOICES)[number] | undefined;
  mask?: boolean | undefined;
  /** The people's items were picked by hand, so their ratings are no random sample. */
  picked?: boolean | undefined;
  turns?: TurnChoice | undefined;
  /** Items that were stored as plain text get their whole conversations. */
  complete?: boolean | undefined;
}

export interface ImportEntry extends ImportName {
  state: 'active' | 'undone' | 'replaced';
  author: string | null;
  createdAt: number;
  items: number;
  ratings: number;
  notes: number;
  masked: boolean;
  replaces: number | null;
  /** The rubric versions of its ratings, ascending. */
  versions: number[];
}

/** What undoing an import takes out of view. */
export interface UndoEffect {
  items: number;
  ratings: number;
  /** Ratings made in Banca on those items. They are kept, and return with the items. */
  reviews: number;
  /** Items that stay, but lose this import's text or go back to an earlier one. */
  texts: number;
  /** Notes that only this import brought. */
  notes?: number;
  /** Ratings that go back to the score that this import overwrote. */
  scores?: number;
  /** The dimensions whose guessed levels go back to what they were. */
  scales?: string[];
  /** The import that it superseded, which comes back. */
  restores?: ImportName;
}

/** The conflicts that superseding an earlier import does not settle. */
export const openConflicts = (plan: ImportPlan, { replace }: ImportDecisions): Conflicts =>
  replace !== undefined && plan.correction ? plan.correction.conflicts : plan.conflicts;

export function needsDecision(plan: ImportPlan, decisions: ImportDecisions): boolean {
  const { ratings, items } = openConflicts(plan, decisions);
  return !decisions.onConflict && (ratings + items > 0 || plan.twin !== undefined);
}

/** The file was imported before, and nobody asked for it to win over what has changed since. */
export function isNeedless(plan: ImportPlan, { replace, onConflict }: ImportDecisions): boolean {
  const winsAgain =
    onConflict === 'overwrite' && plan.items.changed + plan.ratings.changed + (plan.notes?.changed ?? 0) > 0;
  return plan.repeats !== undefined && replace === undefined && !winsAgain;
}
