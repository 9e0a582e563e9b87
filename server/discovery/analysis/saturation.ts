import { QUIET_ITEMS, type Saturation } from '../api/types.ts';

/** `read` has the items in the order in which they were first read, and every note is on one of them. */
export function saturationOf(
  read: number[],
  notes: { itemId: number; mode: string | null }[],
  items: number,
): Saturation {
  const places = new Map(read.map((itemId, index) => [itemId, index + 1]));
  const first = new Map<string, number>();
  for (const { itemId, mode } of notes) {
    if (mode !== null) first.set(mode, Math.min(first.get(mode) ?? Infinity, places.get(itemId)!));
  }
  const firstSeen = [...first.values()].sort((a, b) => a - b);
  const last = firstSeen.at(-1) ?? 0;
  // A note that is in no mode may be a new one.
  const isUnknown = notes.some(
    ({ itemId, mode }) => mode === null && places.get(itemId)! > Math.max(last, read.length - QUIET_ITEMS),
  );
  const advice =
    read.length === 0
      ? 'read'
      : read.length >= items
        ? 'all_read'
        : read.length - last < QUIET_ITEMS
          ? 'keep_reading'
          : isUnknown
            ? 'group'
            : 'enough';
  return { read: read.length, firstSeen, advice };
}
