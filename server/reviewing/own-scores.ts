import type { Dimension } from '../domain/rubric.ts';
import { sameLevels } from '../domain/scale.ts';
import type { Actor, InProject } from '../platform/database/context.ts';
import { findRubric } from '../projects/store/rubrics.ts';
import type { Task } from './api/scoring.ts';
import { isBlind } from './review-status.ts';
import { type PersonRating, personRatings } from './store/queue.ts';
import { lastReviewOf } from './store/reviews.ts';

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

/**
 * What the caller last said about an item, as far as it fits these dimensions. Empty if they have not reviewed it,
 * or with a round, not in that round.
 */
export function earlierWork(
  actor: Actor,
  itemId: number,
  dimensions: Dimension[],
  roundId: number | null = null,
): Pick<Task, 'earlier' | 'note' | 'notCovered'> {
  const review = lastReviewOf(actor.db, itemId, actor.user.id, roundId);
  if (!review) return {};
  // An import may have corrected a score since, and a revision must not put the older one back.
  const all = personRatings(actor.db, itemId).filter(({ userId }) => userId === actor.user.id);
  // A round is scored afresh, so nothing from before the last one stands.
  const last = roundId ?? all.findLast((rating) => rating.own && rating.roundId !== null)?.roundId;
  const ratings = last ? all.slice(all.findIndex((rating) => rating.roundId === last)) : all;
  // Sort non-blind ratings last: a later blind one is only a copy made when the item joined the sample.
  const ordered = [...ratings.filter(isBlind), ...ratings.filter((rating) => !isBlind(rating))];
  const latest = lastOnSameLevels(actor, dimensions, ordered).filter((rating) => rating !== undefined);
  return {
    earlier: Object.fromEntries(latest.map(({ dimension, value }) => [dimension, value])),
    note: review.note,
    notCovered: review.notCovered === 1,
  };
}
