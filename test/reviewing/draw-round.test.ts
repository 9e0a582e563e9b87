import { expect, test } from 'vitest';
import { drawRound } from '../../server/reviewing/analysis/draw-round.ts';

const itemsIn = (sizes: Record<string, number>) =>
  Object.entries(sizes).flatMap(([category, size]) =>
    Array.from({ length: size }, (_, at) => ({ id: `${category}${at}`, category })),
  );
const countsOf = (drawn: ReturnType<typeof drawRound>) => {
  const counts = {};
  for (const { item } of drawn) counts[item.category] = (counts[item.category] ?? 0) + 1;
  return counts;
};

test('each category gets its share, and none is picked', () => {
  for (const seed of 'abcdef') {
    const drawn = drawRound(itemsIn({ a: 100, b: 60, c: 30, d: 10 }), 20, seed);
    expect(countsOf(drawn)).toEqual({ a: 10, b: 6, c: 3, d: 1 });
    expect(drawn.some(({ picked }) => picked)).toBe(false);
  }
});

test('a rare category is always there, and only it is ever marked as picked', () => {
  for (let seed = 0; seed < 50; seed++) {
    const drawn = drawRound(itemsIn({ a: 900, b: 95, c: 3, d: 2 }), 20, String(seed));
    expect(new Set(drawn.map(({ item }) => item)).size).toBe(20);
    expect(Object.keys(countsOf(drawn)).sort()).toEqual(['a', 'b', 'c', 'd']);
    expect(drawn.filter(({ picked, item }) => picked && item.category < 'c')).toEqual([]);
  }
});

test('every item has the same chance, whatever its category', () => {
  const items = itemsIn({ a: 23, b: 11, c: 6 });
  const hits = new Map(items.map((item) => [item, 0]));
  for (let seed = 0; seed < 2000; seed++)
    for (const { item } of drawRound(items, 10, String(seed))) hits.set(item, hits.get(item) + 1);
  // 500 are expected, with a standard deviation of 19.4.
  for (const count of hits.values()) expect(Math.abs(count - 500)).toBeLessThan(80);
});

test('with more categories than places, at most a quarter is picked; with too few items, all are taken', () => {
  const many = itemsIn(Object.fromEntries(Array.from({ length: 60 }, (_, at) => [`c${at}-`, 2])));
  expect(drawRound(many, 20, 's').filter(({ picked }) => picked).length).toBeLessThanOrEqual(5);
  expect(drawRound(many, 20, 's')).toHaveLength(20);
  expect(drawRound(itemsIn({ a: 7 }), 20, 's')).toHaveLength(7);
});
