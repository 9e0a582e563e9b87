import { badInput, type UserError } from '../domain/errors.ts';
import { exampleTexts } from '../domain/trace.ts';
import type { JudgeExample } from '../judges/api/judge-settings.ts';
import type { JudgeConfig } from '../judges/api/judge-version.ts';
import type { StoredVersion } from '../judges/store/versions.ts';
import type { InProject } from '../platform/database/context.ts';
import { findItem } from '../projects/store/items.ts';
import { listRaters } from '../projects/store/raters.ts';
import { ratingsOfItem } from '../projects/store/ratings.ts';
import { listJudgeChecks } from '../reviewing/second-look.ts';
import { covering, type DevLessons, devLessons, type Mistake } from './analysis/mistakes.ts';
import { type CalibrationData, modelBehind } from './load.ts';

/** Longer examples would crowd a local model's 4,000-token context, and a shortened one could teach the wrong thing. */
const LONGEST_EXAMPLE = 2500;

type ModelVersion = StoredVersion & { config: JudgeConfig & { kind: 'model' } };
export type Lesson = JudgeExample & { item: string; judgeGave: Mistake['judge'] };

export function requireModel(loadedData: CalibrationData, judge: string): ModelVersion {
  const version = modelBehind(loadedData, judge);
  if (version) return version as ModelVersion;
  throw badInput(
    `Banca does not call the model behind ${judge}, so it cannot change its prompt. Map its scores instead, or set it up on the Judges page.`,
    `O Banca não chama o modelo por trás de ${judge} e não pode mudar o prompt dele. Converta as notas ou configure-o na página Juízes.`,
  );
}

export const nothingToLearn = (): UserError =>
  badInput(
    'No dev item has a correction to learn from that is short enough for a prompt. Send more items to reviewers under Spot checks.',
    'Nenhum item de ajuste tem uma correção curta o bastante para caber no prompt. Envie mais itens aos avaliadores em Conferência.',
  );

export const fewShotExamplesFor = (loadedData: CalibrationData, judge: number): DevLessons[] =>
  loadedData.dimensions.map((judged) => devLessons(judged, judge, loadedData.held));

/** Up to `most` corrected dev items for a dimension, with people's reasons, covering the most confused levels. */
export function chooseLessons(
  inProject: InProject,
  dimension: string,
  { confusions }: DevLessons,
  most: number,
  known: JudgeExample[] = [],
): Lesson[] {
  const { db, project } = inProject;
  const checks = listJudgeChecks(inProject);
  const leads = new Set(listRaters(db, project.id).flatMap(({ id, kind }) => (kind === 'adjudicated' ? id : [])));
  const explained = new Set(checks.flatMap(({ item, reason }) => (reason ? item : [])));
  const reasonsFirst = (group: Mistake[]): Mistake[] =>
    group.toSorted((a, b) => Number(explained.has(b.item)) - Number(explained.has(a.item)));
  const fewShotExamples: Lesson[] = [];
  for (const { item: key, people, judge } of covering(confusions.map(reasonsFirst))) {
    if (fewShotExamples.length === most) break;
    if (known.some((example) => example.item === key && example.dimension === dimension)) continue;
    const { itemId, item } = findItem(db, project.id, key)!;
    const { input, context, response } = exampleTexts(item);
    if (response === undefined || [input, context, response].join('').length > LONGEST_EXAMPLE) continue;

    const decision = ratingsOfItem(db, itemId).findLast(
      (rating) => leads.has(rating.raterId) && rating.dimension === dimension,
    );
    const check = checks.findLast((one) => one.itemId === itemId);
    const final = check?.scores.find((score) => score.dimension === dimension)?.final;
    // A reviewer who changed their score to the judge's has not corrected it.
    if (!decision && final !== undefined && final !== people) continue;
    const why = decision?.remark ?? check?.reason ?? undefined;
    fewShotExamples.push({ item: key, dimension, score: people, judgeGave: judge, input, context, response, why });
  }
  return fewShotExamples;
}
