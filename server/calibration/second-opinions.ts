import type { InProject } from '../platform/database/context.ts';
import { excerptOf } from '../reports/analysis/item-lists.ts';
import { listRequestedReviews, requestReviews } from '../reviewing/requests.ts';
import { doubtedLabels } from './analysis/doubted-labels.ts';
import { findJudge } from './analysis/judged.ts';
import type { SecondOpinions } from './api/improvement.ts';
import { calibrationData, panelFor } from './load.ts';

export function secondOpinions(inProject: InProject, judge: string): SecondOpinions {
  const loadedData = calibrationData(inProject);
  const { table, dimensions, held } = loadedData;
  const [index, others] = [findJudge(table, judge), panelFor(loadedData, judge)];
  const waiting = new Set(listRequestedReviews(inProject).flatMap(({ item, doneAt }) => (doneAt === null ? item : [])));
  const doubted = (index < 0 ? [] : dimensions).flatMap((key) =>
    doubtedLabels(key, index, others, held).map((item) => ({
      id: table.items[item]!.id,
      dimension: key.levels.dimension.id,
      excerpt: excerptOf(table.items[item]!),
    })),
  );
  const once = [...new Map(doubted.map((one) => [one.id, one])).values()];
  const items = once.filter(({ id }) => !waiting.has(id));
  return { items, waiting: once.length - items.length };
}

/** Each goes, blind, to someone who has not scored it. */
export function askSecondOpinions(inProject: InProject, judge: string): void {
  requestReviews(
    inProject,
    secondOpinions(inProject, judge).items.map(({ id }) => ({ item: id, reason: 'picked', place: 0 })),
  );
}
