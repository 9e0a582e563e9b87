import { expect, test } from 'vitest';
import { unitHash } from '../../server/domain/hash.ts';

test('consecutive ids spread evenly, independently under two seeds', () => {
  const cells = new Array(100).fill(0);
  const tenth = (seed, id) => Math.floor(unitHash(seed, `item-${id}`) * 10);
  for (let id = 0; id < 50_000; id++) cells[tenth('a', id) * 10 + tenth('b', id)]++;
  const chiSquare = cells.reduce((sum, count) => sum + (count - 500) ** 2 / 500, 0);
  // The 0.1% and 99.9% points of chi-square with 99 degrees of freedom.
  expect(chiSquare).toBeGreaterThan(61.1);
  expect(chiSquare).toBeLessThan(148.2);
});
