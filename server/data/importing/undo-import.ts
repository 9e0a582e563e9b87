import { withdrawForAbsentJudges } from '../../calibration/waiting-requests.ts';
import { deriveAllFor, derivedVersions } from '../../judges/derive.ts';
import { followImportedScores } from '../../judges/orphan-maps.ts';
import { itemsJudgedIn } from '../../judges/store/judged-items.ts';
import type { InProject } from '../../platform/database/context.ts';
import { setBatchState } from '../../projects/store/batches.ts';
import type { ImportEntry, UndoEffect } from '../api/imports.ts';
import { tidyIfIdle, withImportLock } from '../import-lock.ts';
import { countOverwritten, itemsOf, listImports, ratingsOnlyIn, type StoredImport } from '../store/imports.ts';
import { activeImport } from './earlier-imports.ts';
import { notesOnlyIn } from './import-notes.ts';
import { type RubricRestoration, restoreRubric } from './restore-rubric.ts';

/** Newest first. */
export function importsOf({ db, project }: InProject): ImportEntry[] {
  tidyIfIdle(db);
  return listImports(db, project.id)
    .map(({ batchId: _batchId, fingerprint: _fingerprint, ...entry }) => entry)
    .reverse();
}

interface Undoing {
  undone: StoredImport;
  /** The import that it superseded. */
  restored: StoredImport | undefined;
  rubric: RubricRestoration;
  effect: UndoEffect;
}

function planUndo(target: InProject, id: number): Undoing {
  const { db, project } = target;
  const imports = listImports(db, project.id);
  const undone = activeImport(imports, id);
  const restored = imports.find((entry) => entry.id === undone.replaces);
  const rubric = restoreRubric(target, imports, undone, restored);
  const effect: UndoEffect = { items: 0, ratings: 0, reviews: 0, texts: 0 };
  const scores = countOverwritten(db, project.id, undone.batchId, restored?.batchId);
  if (undone.notes > 0) effect.notes = notesOnlyIn(target, undone.batchId, restored?.batchId);
  if (scores > 0) effect.scores = scores;
  if (rubric.scales.length > 0) effect.scales = rubric.scales;
  if (restored) effect.restores = { id: restored.id, name: restored.name };
  for (const _rating of ratingsOnlyIn(db, project.id, undone.batchId, restored?.batchId)) effect.ratings++;
  for (const [, leaves, losesText, reviews] of itemsOf(db, undone.batchId, restored?.batchId)) {
    effect.items += leaves;
    effect.reviews += leaves * reviews;
    effect.texts += leaves ? 0 : losesText;
  }
  return { undone, restored, rubric, effect };
}

export const undoEffect = (target: InProject, id: number): UndoEffect => planUndo(target, id).effect;

/** Nothing is deleted: the batch stops counting, and importing its file again brings back all that went with it. */
export function undoImport(target: InProject, id: number): Promise<UndoEffect> {
  const { db, project } = target;
  return withImportLock(db, () => {
    const { undone, restored, rubric, effect } = planUndo(target, id);
    db.write(() => {
      rubric.save();
      setBatchState(db, project.id, undone.batchId, 'revoked');
      if (restored) setBatchState(db, project.id, restored.batchId, 'active');
    });
    followBatches(target, [undone, restored]);
    return effect;
  });
}

/** For batches that have just come into the project or left it, with any judges' scores that they hold. */
export function followBatches(inProject: InProject, batches: ({ batchId: number } | undefined)[]): void {
  const returned = followImportedScores(inProject);
  withdrawForAbsentJudges(inProject);
  if (derivedVersions(inProject).length === 0) return;
  const { db, project } = inProject;
  const items = [...batches, ...returned].flatMap((batch) =>
    batch ? itemsJudgedIn(db, project.id, batch.batchId) : [],
  );
  deriveAllFor(inProject, [...new Set(items)]);
}
