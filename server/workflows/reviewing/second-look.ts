import type { RubricVersion } from '../../domain/project.ts';
import { OUTCOME } from '../../domain/rating-table.ts';
import type { ComparedScore, Score } from '../../domain/reviewing.ts';
import type { Dimension } from '../../domain/rubric.ts';
import { scaleOf } from '../../domain/scale.ts';
import { ratingsOfItem } from '../../store/ratings.ts';
import {
  answeredSecondLooks,
  answerSecondLook,
  insertSecondLook,
  type StoredSecondLook,
} from '../../store/reviewing/second-looks.ts';
import type { Actor, InProject } from '../context.ts';
import { lastOnSameLevels } from './own-scores.ts';

export type JudgeCheck = StoredSecondLook & { scores: ComparedScore[]; answeredAt: number };

/** Reviewers' confirmations and corrections of judges' scores, with their reasons, oldest first. */
export function listJudgeChecks({ db, project }: InProject): JudgeCheck[] {
  return answeredSecondLooks(db, project.id) as JudgeCheck[];
}

/** A reviewer who saw the judge first has answered it already, with the review itself. */
export function openSecondLook(
  actor: Actor,
  { itemId, judgeId, rubric, version }: RubricVersion & { itemId: number; judgeId: number },
  answer?: { scores: Score[]; note: string | null },
): void {
  const { db, project, user } = actor;
  const id = insertSecondLook(db, project.id, { itemId, userId: user.id, judgeId, version });
  if (!answer) return;
  const opinions = judgeOpinions(actor, itemId, judgeId, rubric.dimensions);
  const compared = rubric.dimensions.map(({ id: dimension }, index) => ({
    dimension,
    judge: opinions[index]!.score,
    final: answer.scores[index]!,
  }));
  answerSecondLook(db, id, compared, answer.note);
}

export function judgeOpinions(
  inProject: InProject,
  itemId: number,
  judgeId: number,
  dimensions: Dimension[],
): { score?: Score; reasoning: string | null }[] {
  const ratings = ratingsOfItem(inProject.db, itemId).filter(({ raterId }) => raterId === judgeId);
  return lastOnSameLevels(inProject, dimensions, ratings).map((rating, index) => {
    const reasoning = rating?.outcome === OUTCOME.error ? null : (rating?.remark ?? null);
    if (!rating || rating.outcome > OUTCOME.not_applicable) return { reasoning };
    const dimension = dimensions[index]!;
    if (rating.value === null || dimension.scale === 'interval') return { score: rating.value, reasoning };
    const scale = scaleOf(dimension);
    return { score: dimension.levels[scale.nearest(scale.pointOf(rating.value, true)!)]!.value, reasoning };
  });
}
