import { notFound } from '../../domain/errors.ts';
import type { InProject } from '../../platform/database/context.ts';
import { wordsOf } from '../../platform/formats/headers.ts';
import { listRaters } from '../../projects/store/raters.ts';
import type { Correction } from '../api/imports.ts';
import { itemsOf, ratingsOnlyIn, type StoredImport } from '../store/imports.ts';
import { CHANGES_SHOWN, type Comparison, scoreText } from './compare-table.ts';

export function activeImport(imports: StoredImport[], id: number): StoredImport {
  const found = imports.find((entry) => entry.id === id && entry.state === 'active');
  if (found) return found;
  throw notFound(
    `This project has no import ${id}, or it was already undone or replaced.`,
    `Este projeto não tem a importação ${id}, ou ela já foi desfeita ou substituída.`,
  );
}

export const stemOf = (fileName: string): string => fileName.replace(/\.\w+$/, '');

/** "ana.csv" is akin to "Ana (1).xlsx" and to "copy of ana.csv", but not to "bruno.csv". */
export function areAkin(a: string, b: string): boolean {
  const [first, second] = [a, b].map((name) => ` ${wordsOf(stemOf(name)).join(' ')} `) as [string, string];
  return first.includes(second) || second.includes(first);
}

/** The import that a file looks like a new version of: it shares most of its rows, and its name or a difference. */
export function likelyCorrected(
  active: StoredImport[],
  name: string,
  comparison: Comparison,
): StoredImport | undefined {
  const shared = ({ batchId }: StoredImport): number => comparison.overlap.get(batchId) ?? 0;
  const differs = comparison.changes.length > 0 || comparison.onOtherLevels;
  return active
    .filter((entry) => shared(entry) * 2 >= (entry.ratings || entry.items) && (differs || areAkin(entry.name, name)))
    .sort((a, b) => shared(a) - shared(b) || Number(areAkin(a.name, name)) - Number(areAkin(b.name, name)))
    .at(-1);
}

export function correctionOf({ db, project }: InProject, earlier: StoredImport, comparison: Comparison): Correction {
  const { id, name, batchId } = earlier;
  const names = new Map(listRaters(db, project.id).map((rater) => [rater.id, rater.shownName]));
  const elsewhere = ({ batch }: { batch: number | null }): boolean => batch !== batchId;
  const correction: Correction = {
    id,
    name,
    removed: { items: 0, ratings: 0, reviews: 0 },
    removals: [],
    version: earlier.versions.at(-1),
    conflicts: {
      ratings: comparison.ratingClashes.filter(elsewhere).length,
      items: comparison.itemClashes.filter(elsewhere).length,
    },
  };
  const { removed, removals } = correction;
  for (const [item, raterId, part, value, outcome, roundId] of ratingsOnlyIn(db, project.id, batchId)) {
    if (comparison.has(item, raterId, part, roundId)) continue;
    removed.ratings++;
    if (removals.length >= CHANGES_SHOWN) continue;
    removals.push({ item, rater: names.get(raterId), part, before: scoreText({ value, outcome }), after: null });
  }
  for (const [item, leaves, losesText, reviews] of itemsOf(db, batchId)) {
    if (!(leaves || losesText) || comparison.has(item)) continue;
    removed.items++;
    if (leaves) removed.reviews += reviews;
    // An item that another import also holds stays, with that import's ratings, and loses only its text.
    const part = leaves ? undefined : 'response';
    if (removals.length < CHANGES_SHOWN) removals.push({ item, part, before: '', after: null });
  }
  return correction;
}
