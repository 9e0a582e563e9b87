import { GOAL_ASSIGNMENT, GOALS, type Goal } from '../domain/goals.ts';
import type { InProject } from '../platform/database/context.ts';
import { readSettings, writeSettings } from './store/projects.ts';

/** For a new project: records the goal, and gives it the goal's settings. */
export function setGoal({ db, project }: InProject, goal: Goal): void {
  writeSettings(db, project.id, 'goal', { goal });
  writeSettings(db, project.id, 'assignment', GOAL_ASSIGNMENT[goal]);
}

/** The default for a project that an import made, or whose archive names a goal that this release lacks. */
export function goalOf({ db, project }: InProject): Goal {
  const { goal } = readSettings(db, project.id, 'goal', { goal: '' });
  return GOALS.find((known) => known === goal) ?? GOALS[0];
}

/** Whether reviewers may read any item and take notes, as leads always may. */
export const reviewersMayRead = (inProject: InProject): boolean =>
  readSettings(inProject.db, inProject.project.id, 'reading', { forReviewers: goalOf(inProject) === 'discover' })
    .forReviewers;

export function letReviewersRead({ db, project }: InProject, forReviewers: boolean): void {
  writeSettings(db, project.id, 'reading', { forReviewers });
}
