import type { Item } from '../../domain/item.ts';
import { isMaskedCopy } from '../../domain/personal-data.ts';
import type { RatingTable } from '../../domain/rating-table.ts';
import type { InProject } from '../../platform/database/context.ts';
import { heldRatings } from '../../projects/store/history.ts';
import { findItem } from '../../projects/store/items.ts';
import { textId } from '../../reading/ratings/item-ids.ts';

/** An item that was stored as the plain text of a conversation which the file has whole. */
export interface Flattened {
  index: number;
  stored: Item;
  isRated: boolean;
}

export function findFlattened(
  { db, project }: InProject,
  { items }: RatingTable,
  formerIds: Map<string, string>,
): Flattened[] {
  return items.flatMap(({ id, messages, input = '' }, index) => {
    const found = messages && findItem(db, project.id, id);
    if (!found || found.item.messages) return [];
    const { item: stored, itemId } = found;
    const [was = '', answered = ''] = [stored.input, stored.response];
    const isSame =
      textId(was, answered) === formerIds.get(id) ||
      isMaskedCopy(was, input) ||
      (was === input && isMaskedCopy(answered, items[index]!.response ?? ''));
    return isSame ? { index, stored, isRated: heldRatings(db, itemId).length > 0 } : [];
  });
}

/** Gives the table's items the texts that are stored, in place of their conversations. */
export function leaveFlattened({ items }: RatingTable, flattened: Flattened[]): void {
  for (const { index, stored } of flattened) {
    const {
      messages: _messages,
      scoredFrom: _from,
      input: _input,
      response: _response,
      caseId: _case,
      ...rest
    } = items[index]!;
    const texts = Object.entries(stored).filter(([key]) => ['input', 'response', 'caseId'].includes(key));
    items[index] = { ...rest, ...Object.fromEntries(texts) };
  }
}
