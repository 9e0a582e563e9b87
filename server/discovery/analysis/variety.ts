import { fold } from '../../domain/names.ts';
import type { TableItem } from '../../domain/rating-table.ts';

const LONGEST_VALUE = 40;

/** What may set an item apart: its category, fields, tools, errors and length; and, counted apart, its words. */
function traitsOf({
  category,
  generator,
  run,
  caseId,
  risk,
  fields = {},
  trace,
  ...item
}: TableItem): [string[], string[]] {
  const size = trace?.messages ?? item.responseLength ?? item.response?.length ?? 0;
  const facts = [
    ...Object.entries({ category, generator, run, caseId, risk, errors: trace?.hasErrors, ...fields })
      .filter(([, value]) => value !== undefined && String(value).length <= LONGEST_VALUE)
      .map((entry) => entry.join('\0')),
    ...(trace?.tools ?? []).map((tool) => `\0tool ${tool}`),
    `\0size ${Math.round(Math.log2(size + 1))}`,
  ];
  return [facts, [...new Set(fold(item.input ?? item.response ?? '').match(/\p{L}{5,}/gu))]];
}

/**
 * Picks `count` of the candidates, each the one with most that has seldom been read: the sum over its facts of
 * 1 / (1 + times read), plus the mean of the same over its words. Ties go to the earlier candidate.
 */
export function mostVaried<Entry extends { item: TableItem }>(
  candidates: Entry[],
  read: TableItem[],
  count: number,
): Entry[] {
  const seen = new Map<string, number>();
  const note = (traits: string[][]): void => {
    for (const trait of traits.flat()) seen.set(trait, (seen.get(trait) ?? 0) + 1);
  };
  for (const item of read) note(traitsOf(item));
  const novelty = (traits: string[]): number =>
    traits.reduce((sum, trait) => sum + 1 / (1 + (seen.get(trait) ?? 0)), 0);

  const left = candidates.map((entry) => ({ entry, traits: traitsOf(entry.item) }));
  const chosen: Entry[] = [];
  while (chosen.length < count && left.length > 0) {
    const scores = left.map(({ traits: [facts, words] }) => novelty(facts) + novelty(words) / (words.length || 1));
    const [best] = left.splice(scores.indexOf(Math.max(...scores)), 1);
    note(best!.traits);
    chosen.push(best!.entry);
  }
  return chosen;
}
