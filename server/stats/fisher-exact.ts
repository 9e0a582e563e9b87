import { logChoose } from './log-gamma.ts';

/**
 * Fisher's exact test that a group with `hits` of `size` differs from the rest of `allHits` of `all`. It is two-sided
 * by doubling the nearer tail of the hypergeometric distribution.
 */
export function fisherExact(hits: number, size: number, allHits: number, all: number): number {
  if (hits * all > size * allHits) return fisherExact(size - hits, size, all - allHits, all);
  const misses = all - allHits;
  let mass = Math.exp(logChoose(allHits, hits) + logChoose(misses, size - hits) - logChoose(all, size));
  let tail = 0;
  for (let k = hits; mass > tail * 1e-16; k--) {
    tail += mass;
    mass *= (k * (misses - size + k)) / ((allHits - k + 1) * (size - k + 1));
  }
  return Math.min(1, 2 * tail);
}
