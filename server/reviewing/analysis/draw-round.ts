import { unitHash } from '../../domain/hash.ts';
import { nameKey } from '../../domain/names.ts';

export interface Candidate {
  id: string;
  category?: string | undefined;
}

/** At most this share of a round goes to rare categories. */
const RARE_SHARE = 0.25;

/**
 * Draws `size` items so that each category has its share and every item the same chance: a systematic sample of the
 * items, shuffled within their categories. A category too rare to be sure of a place gets one all the same, and an item
 * that is there only for that reason is `picked`.
 */
export function drawRound<Item extends Candidate>(
  all: Item[],
  size: number,
  seed: string,
): { item: Item; picked: boolean }[] {
  if (all.length <= size) return all.map((item) => ({ item, picked: false }));
  const shuffled = all.map((item) => ({ item, place: unitHash(seed, item.id) })).sort((a, b) => a.place - b.place);
  const groups = new Map<string, Item[]>();
  for (const { item } of shuffled) {
    const key = nameKey(item.category ?? '');
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  const largestFirst = [...groups.values()].sort((a, b) => b.length - a.length);
  const rareAmong = (places: number): number =>
    largestFirst.filter(({ length }) => length * places < all.length).length;
  let spare = 0;
  while (spare < rareAmong(size - spare) && spare + 1 <= size * RARE_SHARE) spare++;

  const [line, step, start] = [largestFirst.flat(), all.length / (size - spare), unitHash(seed, '')];
  const drawn = new Set(Array.from({ length: size - spare }, (_, index) => line[Math.floor((start + index) * step)]!));
  const missing = largestFirst.filter((group) => !group.some((item) => drawn.has(item)));
  const picked = new Set(missing.slice(0, spare).map(([item]) => item!));
  for (const { item } of shuffled) if (drawn.size + picked.size < size && !picked.has(item)) drawn.add(item);
  return [...drawn, ...picked].map((item) => ({ item, picked: picked.has(item) }));
}
