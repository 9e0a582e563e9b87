import { conflict } from '../domain/errors.ts';
import type { Rubric } from '../domain/rubric.ts';
import type { InProject } from '../platform/database/context.ts';
import { readSettings, writeSettings } from './store/projects.ts';

/** Every project holds a rubric. Until it has one of its own, it holds this. */
export const STARTER: Rubric = {
  name: 'starter',
  dimensions: [
    {
      id: 'quality',
      scale: 'ordinal',
      criteria: [],
      pass: 'pass',
      levels: ['fail', 'pass'].map((value) => ({ value, aliases: [], examples: [] })),
    },
  ],
};

/** The project was started with no rubric and has none yet, so nobody is shown the starter or scores by it. */
export const lacksRubric = ({ db, project }: InProject): boolean =>
  readSettings(db, project.id, 'rubric', { none: false }).none;

export function setLacksRubric({ db, project }: InProject, none: boolean): void {
  if (none !== lacksRubric({ db, project })) writeSettings(db, project.id, 'rubric', { none });
}

export function requireRubric(inProject: InProject): void {
  if (!lacksRubric(inProject)) return;
  throw conflict(
    'This project has no rubric yet. Make a dimension from a failure mode, or write one on the Rubric page.',
    'Este projeto ainda não tem rubrica. Crie uma dimensão a partir de um tipo de falha ou escreva uma na página Rubrica.',
  );
}
