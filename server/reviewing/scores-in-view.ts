import type { Actor } from '../platform/database/context.ts';
import { noteScoresShown } from '../projects/projects.ts';
import { itemNumber } from '../projects/store/items.ts';
import { scoredByOthers } from '../projects/store/ratings.ts';
import type { ScoresInView } from './api/adjudication.ts';
import { readRules, reviewStatusOf } from './review-status.ts';
import { roundWork } from './rounds/work.ts';
import { waitingRequestsFor } from './store/requests.ts';

/**
 * For a list that shows other people's scores. Returns the items that still wait for a review which the caller could
 * give: the list hides their scores. On the others the caller is no longer blind.
 */
export function putScoresInView(actor: Actor, { items, all }: ScoresInView): string[] {
  const { db, project, user } = actor;
  const rules = readRules(actor);
  const inRound = new Set(roundWork(actor)?.pending);
  return db.write(() =>
    items.filter((key) => {
      const itemId = itemNumber(db, project.id, key);
      if (itemId === undefined) return false;
      if (inRound.has(itemId)) return true;
      const status = all ? undefined : reviewStatusOf(rules, itemId);
      const isBlind = status && !status.done.includes(user.id) && !status.shown.includes(user.id);
      if (isBlind && (status.reviews < status.wanted || waitingRequestsFor(db, itemId).length > 0)) return true;
      if (scoredByOthers(db, itemId, user.id)) noteScoresShown(actor, itemId);
      return false;
    }),
  );
}
