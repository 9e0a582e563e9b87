import { conflict } from '../../domain/errors.ts';
import { REASON } from '../../domain/rating-table.ts';
import type { Actor } from '../../platform/database/context.ts';
import { membersOf } from '../../projects/members.ts';
import { touchProject } from '../../projects/store/projects.ts';
import { markShown } from '../../projects/store/ratings.ts';
import { findRound, listRounds, type StoredRound } from '../../projects/store/rounds.ts';
import type { Participant, RoundSummary } from '../api/rounds.ts';
import { joinSample } from '../project-queues.ts';
import { isBlind, readRules, reviewStatusOf } from '../review-status.ts';
import { personRatings } from '../store/queue.ts';
import {
  addRoundPerson,
  countScoredIn,
  deleteRound,
  hasReviews,
  markClosed,
  reviewedInRound,
  roundItems,
  roundPeople,
  skippedInRound,
  tookPart,
} from '../store/rounds.ts';
import { roundNumbered } from './access.ts';
import { checkMembers } from './start.ts';
import { itemsToScore, roundWork } from './work.ts';

function participants(actor: Actor, roundId: number, items: number[]): Participant[] {
  const members = membersOf(actor);
  return roundPeople(actor.db, roundId).map(({ id, name }) => {
    const [reviewed, skipped] = [reviewedInRound(actor.db, roundId, id), skippedInRound(actor.db, roundId, id)];
    return {
      id,
      name,
      scored: items.filter((item) => reviewed.has(item)).length,
      skipped: items.filter((item) => skipped.has(item) && !reviewed.has(item)).length,
      isMember: members.some((member) => member.id === id),
    };
  });
}

export function roundsFor(actor: Actor): RoundSummary[] {
  const { db, project, user, role } = actor;
  const summary = ({ id, name, state, source, version, createdAt, published }: StoredRound): RoundSummary => {
    const items = state === 'open' ? itemsToScore(actor, id) : undefined;
    return {
      ...{ id, name, state, source, version, createdAt, published },
      items: items?.length ?? countScoredIn(db, id),
      people: items && role !== 'reviewer' ? participants(actor, id, items) : [],
      left: (items && roundWork(actor)?.pending.length) ?? null,
    };
  };
  return db.read(() =>
    listRounds(db, project.id)
      .filter(({ id }) => role !== 'reviewer' || tookPart(db, id, user.id))
      .map(summary)
      .reverse(),
  );
}

export function addParticipant(actor: Actor, roundId: number, userId: number): void {
  actor.db.write(() => {
    if (roundNumbered(actor, roundId).state !== 'open') {
      throw conflict('This round has already been closed.', 'Esta rodada já foi encerrada.');
    }
    checkMembers(actor, [userId]);
    addRoundPerson(actor.db, roundId, userId);
  });
}

/** Closing twice changes nothing. */
export function closeRound(actor: Actor, roundId: number, hideNames: boolean): void {
  const { db, project } = actor;
  db.write(() => {
    if (roundNumbered(actor, roundId).state !== 'open') return;
    if (!hasReviews(db, roundId)) {
      throw conflict(
        'Nobody has scored anything in this round, so there is nothing to open. Cancel it instead.',
        'Ninguém avaliou nada nesta rodada, então não há o que abrir. Cancele-a.',
      );
    }
    markClosed(db, roundId, hideNames);
    const [rules, people] = [readRules(actor), roundPeople(db, roundId)];
    for (const { itemId, reason } of roundItems(db, roundId)) {
      // Whoever is in the room sees the scores, on their own screen or not.
      for (const person of people) markShown(db, itemId, person.id);
      // Picking an item must not take it out of a random sample that it was already in.
      const wasSampled =
        reason === REASON.picked &&
        personRatings(db, itemId).some((one) => one.reason === REASON.random && isBlind(one));
      const status = wasSampled && reviewStatusOf(rules, itemId);
      if (status) joinSample(rules, status);
    }
    touchProject(db, project.id);
  });
}

/** Cancelling twice changes nothing. */
export function cancelRound({ db, project }: Actor, roundId: number): void {
  db.write(() => {
    const round = findRound(db, project.id, roundId);
    if (!round) return;
    if (round.state !== 'open' || hasReviews(db, roundId)) {
      throw conflict(
        'This round has scores, so it cannot be cancelled. Close it instead.',
        'Esta rodada já tem notas, por isso não pode ser cancelada. Encerre-a.',
      );
    }
    deleteRound(db, roundId);
    touchProject(db, project.id);
  });
}
