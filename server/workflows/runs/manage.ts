import type { CaseRow, CaseSide, RunMetric } from '../../domain/api/runs.ts';
import { badInput } from '../../domain/errors.ts';
import { nameKey } from '../../domain/names.ts';
import { setBatchState } from '../../store/batches.ts';
import { itemNumber } from '../../store/items.ts';
import { writeSettings } from '../../store/projects.ts';
import { waitingRequestsFor } from '../../store/reviewing/requests.ts';
import { type StoredRun, setMetrics } from '../../store/runs/runs.ts';
import type { Actor, InProject } from '../context.ts';
import { noteScoresShown, requestReviews } from '../reviewing/requests.ts';
import { runNumbered, withName } from './find.ts';
import { readableText } from './record.ts';
import { gateSettings } from './settings.ts';

/** Ahead of the triage queue, since a release is waiting. */
const FIRST_IN_LINE = -1;

export function saveMetrics(inProject: InProject, id: number, metrics: RunMetric[]): void {
  if (new Set(metrics.map(({ name }) => nameKey(name))).size < metrics.length) {
    throw badInput('Two metrics have the same name.', 'Duas métricas têm o mesmo nome.');
  }
  setMetrics(inProject.db, inProject.project.id, runNumbered(inProject, id).id, metrics);
}

/** Like an undone import, the run leaves every report, and the reviews of its items are kept. */
export function removeRun(inProject: InProject, id: number): void {
  const { db, project } = inProject;
  db.write(() => {
    const run = runNumbered(inProject, id);
    const settings = gateSettings(inProject);
    if (settings.baseline !== null && withName([run], settings.baseline))
      writeSettings(db, project.id, 'gate', { ...settings, baseline: null });
    setBatchState(db, project.id, run.batchId, 'revoked');
  });
}

/** The review is marked as picked, so it settles the case but stays out of the random sample. */
export function sendToReview(inProject: InProject, id: number, caseId: string): void {
  requestReviews(inProject, [
    { item: runNumbered(inProject, id).itemPrefix + caseId, reason: 'picked', place: FIRST_IN_LINE },
  ]);
}

/** Whoever has read a response's scores can no longer rate it blind. */
export function noteSeen(actor: Actor, run: StoredRun, { gateCase, scores }: CaseSide): void {
  if (scores.length) noteScoresShown(actor, itemNumber(actor.db, actor.project.id, run.itemPrefix + gateCase.id)!);
}

export function reviewState(
  { db, project }: InProject,
  run: StoredRun,
  { gateCase, response, scores }: CaseSide,
): CaseRow['review'] {
  if (readableText(response) === undefined) return undefined;
  if (waitingRequestsFor(db, itemNumber(db, project.id, run.itemPrefix + gateCase.id)!).length) return 'requested';
  return scores.some(({ byPeople }) => byPeople) ? 'done' : 'open';
}
