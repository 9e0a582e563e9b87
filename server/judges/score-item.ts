import { badInput } from '../domain/errors.ts';
import type { Item } from '../domain/item.ts';
import { isObject } from '../domain/json.ts';
import type { Language } from '../domain/language.ts';
import type { Rubric } from '../domain/rubric.ts';
import { scaleOf } from '../domain/scale.ts';
import type { Provider } from '../platform/models/chat.ts';
import { readRatings } from '../reading/read-ratings.ts';
import type { ScoredItem } from './api/saved-judge.ts';
import { withoutExpected } from './checks.ts';
import { type JudgeDefinition, withMap } from './definition.ts';
import { modelJudge } from './model-judge.ts';
import { ratingOf } from './tally.ts';
import { reasonIn } from './wording/reason.ts';

/** Read as a line of a file would be, so that it gets the prompt that it would get there. */
async function itemOf(record: unknown, rubric: Rubric): Promise<Item> {
  const line = JSON.stringify([{ ...(isObject(record) && record), id: 'item' }]);
  const inputs = [{ file: { name: 'item.json', bytes: Buffer.from(line) }, as: 'items' as const }];
  const [item] = (await readRatings({ inputs, rubric, asks: false })).table.items;
  // An empty response is one that a product may really give.
  if (item && (item.response !== undefined || (isObject(record) && record.response === ''))) return item;
  throw badInput(
    'The item has nothing to score. Give it a "response", or "messages" with a reply of the assistant.',
    'O item não tem o que avaliar. Inclua "response", ou "messages" com uma resposta do assistente.',
  );
}

/** Scores one item at a time, and keeps nothing. */
export function itemScorer(
  name: string,
  { rubric, settings, maps, hidesExpected }: JudgeDefinition,
  provider: Provider,
  language: Language,
): (record: unknown) => Promise<ScoredItem> {
  const questionsOf = modelJudge(rubric, settings);
  const { signal } = new AbortController();
  return async (record) => {
    const item = await itemOf(record, rubric);
    const dimensions = questionsOf(hidesExpected ? withoutExpected(item) : item).map(async ({ dimension, ask }) => {
      const replies = [];
      for (let repeat = 1; repeat <= settings.repeats; repeat++)
        replies.push((await ask(provider, repeat, signal)).reply);
      const { outcome, score, remark } = withMap(ratingOf(replies, dimension, language), dimension, maps);
      const { pass, pointOf } = scaleOf(dimension);
      const passes = pass === null || score === null ? null : pointOf(score, true)! >= pass;
      const isBare = dimension.levels.some(({ value }) => String(value) === remark.trim());
      return { id: dimension.id, outcome, score, passes, reason: isBare ? '' : reasonIn(remark) };
    });
    return { judge: name, dimensions: await Promise.all(dimensions) };
  };
}
