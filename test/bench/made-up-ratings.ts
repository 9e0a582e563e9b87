import { type RatingTable, TableBuilder } from '../../server/domain/rating-table.ts';
import type { Dimension } from '../../server/domain/rubric.ts';
import { scaleOf } from '../../server/domain/scale.ts';
import { seededRandom } from '../../server/stats/random.ts';

export interface Shape {
  dimension: Dimension;
  items: number;
  raters: number;
  perItem: number;
  judges?: number;
}

/** Made-up ratings: each item has a true score, and every rater misses it by a little. */
export function madeUpRatings({ dimension, items, raters, perItem, judges = 0 }: Shape): RatingTable {
  const random = seededRandom(9);
  const { min, max } = scaleOf(dimension);
  const builder = new TableBuilder(items * (perItem + judges));
  for (let item = 0; item < items; item++) {
    const truth = min + random() * (max - min);
    const add = (rater: number) => {
      const noise = (random() + random() + random() - 1.5) * 0.45 * (max - min);
      builder.add({ item, rater, dimension: 0, score: Math.min(max, Math.max(min, Math.round(truth + noise))) });
    };
    const chosen = new Set<number>();
    while (chosen.size < perItem) chosen.add(raters === perItem ? chosen.size : Math.floor(random() * raters));
    for (const rater of chosen) add(rater);
    for (let judge = 0; judge < judges; judge++) add(raters + judge);
  }
  return builder.build(
    [dimension],
    Array.from({ length: items }, (_, index) => ({ id: `item-${index}` })),
    Array.from({ length: raters + judges }, (_, index) => ({
      name: `r${index}`,
      kind: index < raters ? 'human' : 'judge',
    })),
  );
}
