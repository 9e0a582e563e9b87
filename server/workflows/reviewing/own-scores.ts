import type { Score } from '../../domain/reviewing.ts';
import type { Dimension } from '../../domain/rubric.ts';
import { sameLevels } from '../../domain/scale.ts';
import { type PersonRating, personRatings } from '../../store/reviewing/queue.ts';
import { findRubric } from '../../store/rubrics.ts';
import type { Actor, InProject } from '../context.ts';
import { isBlind } from './rules.ts';

/** What the caller has sent for an item in Banca, oldest first. */
export function ownRatings({ db, user }: Actor, itemId: number): PersonRating[] {
  return personRatings(db, itemId).filter(({ own, userId }) => own && userId === user.id);
}

/** For each dimension, the last of the ratings that was given on the same levels. */
export function lastOnSameLevels<Rating extends { dimension: string; version: number }>(
  { db, project }: InProject,
  dimensions: Dimension[],
  ratings: Rating[],
): (Rating | undefined)[] {
  const versions = new Set(ratings.map(({ version }) => version));
  const then = new Map([...versions].map((version) => [version, findRubric(db, project.id, version)?.rubric]));
  return dimensions.map((dimension) =>
    ratings.findLast(
      (rating) =>
        rating.dimension === dimension.id &&
        then.get(rating.version)?.dimensions.some((other) => other.id === dimension.id && sameLevels(other, dimension)),
    ),
  );
}

/** The caller's latest word on each dimension. Nothing blind follows a score that was not, apart from copies. */
export function ownScores(actor: Actor, itemId: number, dimensions: Dimension[]): (Score | undefined)[] {
  const ratings = ownRatings(actor, itemId);
  const ordered = [...ratings.filter(isBlind), ...ratings.filter((rating) => !isBlind(rating))];
  return lastOnSameLevels(actor, dimensions, ordered).map((rating) => rating?.value);
}
