import { roundNamed } from '../../domain/rounds.ts';
import type { Dimension } from '../../domain/rubric.ts';
import { sameLevels } from '../../domain/scale.ts';
import type { Actor } from '../../platform/database/context.ts';
import { noteScoresShown } from '../../projects/projects.ts';
import { loadTable, type ProjectTable, type TableOptions } from '../../projects/store/rating-table.ts';
import { wasShown } from '../../projects/store/ratings.ts';
import type { StoredRound } from '../../projects/store/rounds.ts';
import { currentRubric } from '../../projects/store/rubrics.ts';
import { analyseAgreement } from '../../reports/analysis/agreement.ts';
import { isBlind } from '../../reports/analysis/counted-rows.ts';
import { compareText, excerptOf } from '../../reports/analysis/item-lists.ts';
import { reviewsOf, sharedIn } from '../../reports/analysis/reviews.ts';
import { shownDecision, standingDecisions, valueOfPoint } from '../adjudication.ts';
import { ownLeans, roundDisputes } from '../analysis/meeting.ts';
import type { Subject } from '../api/adjudication.ts';
import type { DisputeGroup, Meeting, MeetingDispute, Speaker } from '../api/meeting.ts';
import { ROUND_SIZE } from '../api/rounds.ts';
import { commentsOn, countComments, votesOn } from '../store/meeting.ts';
import { commentedIn } from '../store/reviews.ts';
import { keysScoredIn, noteSawScores } from '../store/rounds.ts';
import { enterMeeting, topicOf } from './access.ts';
import { draftOf } from './draft.ts';

/** More than any meeting gets through. Only a file's round has so many. */
const MOST_LISTED = 500;

/** The round's own scores, under its own rubric. */
export function loadRound({ db, project }: Actor, round: StoredRound, options: TableOptions = {}): ProjectTable {
  const keys = options.items ?? keysScoredIn(db, round.id);
  const items = keys.length > ROUND_SIZE.most ? undefined : keys;
  const loaded = loadTable(db, project.id, { ...options, items, version: round.version ?? undefined });
  return { ...loaded, table: roundNamed(loaded.table, round.name) };
}

function noteOpened(actor: Actor, round: StoredRound, itemIds: number[]): void {
  const { db, user } = actor;
  noteSawScores(db, round.id, user.id);
  const unseen = itemIds.filter((itemId) => !wasShown(db, itemId, user.id));
  if (unseen.length > 0) db.write(() => unseen.map((itemId) => noteScoresShown(actor, itemId)));
}

export function describeMeeting(actor: Actor, roundId: number): Meeting {
  const { db, user } = actor;
  const { meeting, round, shown } = db.read(() => {
    const round = enterMeeting(actor, roundId);
    const { table, rubric, itemIds, userIds } = loadRound(actor, round);
    const [disputes, draft, comments] = [roundDisputes(table), draftOf(actor, round), countComments(db, roundId)];
    const listed = disputes.slice(0, MOST_LISTED);
    const groups = new Map<string, DisputeGroup>();
    for (const { item, dimension: index, scores, boundary } of listed) {
      const [itemId, dimension, { id }] = [itemIds[item]!, table.dimensions[index]!, table.items[item]!];
      const key = JSON.stringify([index, boundary]);
      if (!groups.has(key)) groups.set(key, { dimension: dimension.id, boundary, entries: [] });
      const [decision] = standingDecisions(actor, itemId, dimension);
      const levels = draft.after.dimensions.find((one) => one.id === dimension.id)?.levels ?? [];
      groups.get(key)!.entries.push({
        item: id,
        excerpt: excerptOf(table.items[item]!),
        scores,
        comments: comments.find((one) => one.itemId === itemId && one.dimension === dimension.id)?.count ?? 0,
        decision: decision ? { value: decision.value, reason: decision.reason } : null,
        isExample: levels.some(({ examples }) => examples.some((example) => example.item === id)),
      });
    }
    const [noted, disputed] = [commentedIn(db, roundId), new Set(disputes.map(({ item }) => item))];
    const { counts, dimensions } = analyseAgreement(table);
    const meeting: Meeting = {
      name: round.name,
      state: round.state,
      hideNames: round.hideNames === 1,
      published: round.published,
      finishedAt: round.finishedAt,
      rubric,
      items: new Set(dimensions.flatMap((_, index) => [...sharedIn(reviewsOf(table, index))])).size,
      disputedItems: disputed.size,
      reviewers: counts.raters,
      alphas: dimensions.map(({ id, alpha }) => ({ dimension: id, alpha })),
      groups: [...groups.values()],
      commented: table.items.flatMap((item, index) =>
        noted.has(itemIds[index]!) && !disputed.has(index) ? { item: item.id, excerpt: excerptOf(item) } : [],
      ),
      unlisted: disputes.length - listed.length,
      own: ownLeans(table, userIds.indexOf(user.id)),
      draft,
    };
    return { meeting, round, shown: listed.map(({ item }) => itemIds[item]!) };
  });
  noteOpened(actor, round, shown);
  return meeting;
}

/** Whether gold can still be given on the levels that the round used. */
export function hasSameLevelsNow({ db, project }: Actor, dimension: Dimension): boolean {
  return currentRubric(db, project.id).rubric.dimensions.some(
    (now) => now.id === dimension.id && sameLevels(now, dimension),
  );
}

export function describeRoundDispute(actor: Actor, roundId: number, subject: Subject): MeetingDispute {
  const { db, user } = actor;
  const round = enterMeeting(actor, roundId);
  const { topic, dimension } = topicOf(actor, round, subject);
  const { table, userIds } = loadRound(actor, round, { items: [subject.item], full: true });
  const speaker = (userId: number | null, name: string): Speaker => ({
    name: round.hideNames ? null : name,
    isYou: userId === user.id,
  });
  // Neither list keeps the order in which people answered, which would give hidden names away.
  const opinions = [...table.item.keys()]
    .filter((row) => table.dimensions[table.dimension[row]!]!.id === dimension.id && isBlind(table, row))
    .map((row) => ({
      point: Number.isNaN(table.score[row]) ? Number.MAX_VALUE : table.score[row]!,
      ...speaker(userIds[table.rater[row]!] ?? null, table.raters[table.rater[row]!]!.name),
      value: valueOfPoint(dimension, table.score[row]!),
      note: table.remarks.get(row),
    }))
    .sort(
      (a, b) =>
        a.point - b.point ||
        compareText(a.name ?? a.note ?? '', b.name ?? b.note ?? '') ||
        Number(b.isYou) - Number(a.isYou),
    )
    .map(({ point: _point, ...opinion }) => opinion);
  const votes = votesOn(db, topic)
    .map(({ userId, name, value }) => ({ ...speaker(userId, name), value }))
    .sort((a, b) => compareText(JSON.stringify(a), JSON.stringify(b)));
  const { id, input, context, response, expected, messages, scoredFrom } = table.items[0]!;
  noteOpened(actor, round, [topic.itemId]);
  return {
    item: { id, input, context, response, expected, messages, scoredFrom },
    opinions,
    votes,
    comments: commentsOn(db, topic).map(({ userId, name, ...comment }) => ({ ...speaker(userId, name), ...comment })),
    decisions: standingDecisions(actor, topic.itemId, dimension).map(shownDecision),
    canSettle: hasSameLevelsNow(actor, dimension),
  };
}
