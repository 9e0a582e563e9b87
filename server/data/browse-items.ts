import { excerpt } from '../domain/excerpt.ts';
import type { Item } from '../domain/item.ts';
import { fold } from '../domain/names.ts';
import { readPage } from '../domain/paging.ts';
import { transcriptOf } from '../domain/trace.ts';
import type { InProject } from '../platform/database/context.ts';
import { countItems } from '../projects/store/counts.ts';
import { eachItem, itemNumber, readItem } from '../projects/store/items.ts';
import type { ItemPage } from './api/index.ts';
import { countRatersOf, hiddenParts, itemNumbers } from './store/item-history.ts';

const PAGE_SIZE = 25;
const EXCERPT_LENGTH = 200;
const HIDDEN_SHOWN = 10;

export function itemPage(target: InProject, { search, page }: { search: string; page: number }): ItemPage {
  const { db, project } = target;
  return db.read(() => {
    const found = search.trim() ? matchingItems(target, search) : undefined;
    const total = found?.length ?? countItems(db, project.id);
    const { rows, pages } = readPage(
      total,
      page,
      PAGE_SIZE,
      ({ offset, limit }) => found?.slice(offset, offset + limit) ?? itemNumbers(db, project.id, offset, limit),
    );
    const items = rows.map((itemId) => {
      const { id, input, response } = readItem(db, itemId)!;
      const excerpts = { input: input?.slice(0, EXCERPT_LENGTH), response: response?.slice(0, EXCERPT_LENGTH) };
      return { id, ...excerpts, ...countRatersOf(db, itemId) };
    });
    return { total, pages, hidden: found ? hiddenMatches(target, search, new Set(found)) : [], items };
  });
}

/** Tests whether an item holds every word, whatever its case and accents. */
function matcher(search: string): (item: Item) => boolean {
  const words = fold(search).split(' ');
  return ({ fields, messages = [], scoredFrom: _, ...parts }) => {
    const text = fold([...Object.values(parts), ...Object.values(fields ?? {}), transcriptOf(messages)].join(' '));
    return words.every((word) => text.includes(word));
  };
}

/** A text that no longer shows is still on the disk, and an owner must be able to find it in order to erase it. */
export function hiddenMatches({ db, project }: InProject, search: string, shown: Set<number>): ItemPage['hidden'] {
  const matches = matcher(search);
  const texts = new Map<string, string>();
  // An id alone finds an item that has no text, and puts it before those that only mention it.
  if (itemNumber(db, project.id, search.trim()) !== undefined) texts.set(search.trim(), '');
  for (const [id, content] of hiddenParts(db, project.id)) {
    const item: Item = { id, ...JSON.parse(content) };
    if (matches(item)) texts.set(id, excerpt(item.response ?? item.input ?? ''));
  }
  const hidden = [...texts].filter(([id]) => !shown.has(itemNumber(db, project.id, id)!));
  return hidden.slice(0, HIDDEN_SHOWN).map(([id, text]) => ({ id, text }));
}

/** The one with that very id comes first. */
export function matchingItems({ db, project }: InProject, search: string): number[] {
  const matches = matcher(search);
  const found: number[] = [];
  for (const { itemId, item } of eachItem(db, project.id)) {
    if (item.id === search.trim()) found.unshift(itemId);
    else if (matches(item)) found.push(itemId);
  }
  return found;
}
