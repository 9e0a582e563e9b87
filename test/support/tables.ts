import {
  OUTCOME,
  type RaterKind,
  type RatingTable,
  TableBuilder,
  type TableItem,
  type TableRow,
} from '../../server/domain/rating-table.ts';
import type { Dimension } from '../../server/domain/rubric.ts';
import { scaleOf } from '../../server/domain/scale.ts';

export function dimensionOf(
  scale: Dimension['scale'],
  values: (number | string)[],
  extra: Partial<Dimension> = {},
): Dimension {
  const levels = values.map((value) => ({ value, aliases: [], examples: [] }));
  return { id: 'quality', scale, criteria: [], levels, ...extra };
}

export const FIVE_LEVELS = dimensionOf('ordinal', [1, 2, 3, 4, 5], { pass: 4 });
export const PASS_FAIL = dimensionOf('ordinal', [0, 1], { pass: 1 });
export const PERCENT = dimensionOf('interval', [], { min: 0, max: 100, pass: 60 });

/** A level's value; null for no rating; or a row's details, such as `{ outcome: OUTCOME.refused }`. */
export type Score = number | string | null | (Partial<Omit<TableRow, 'score'>> & { score?: number | string });

const KINDS: RaterKind[] = ['judge', 'gold', 'adjudicated', 'check'];

/** A one-dimension table from a column of scores per rater. A name that starts with a kind (`judge_a`) is of that kind. */
export function tableOf(
  dimension: Dimension,
  columns: Record<string, Score[]>,
  items: Partial<TableItem>[] = [],
): RatingTable {
  const scale = scaleOf(dimension);
  const builder = new TableBuilder();
  for (const [rater, column] of Object.values(columns).entries()) {
    for (const [item, cell] of column.entries()) {
      if (cell === null) continue;
      const { score, ...details } = typeof cell === 'object' ? cell : { score: cell };
      const point = score === undefined ? Number.NaN : scale.pointOf(score, true);
      if (point === null) throw new Error(`${score} is off the scale`);
      builder.add({ item, rater, dimension: 0, score: point, outcome: OUTCOME.scored, ...details });
    }
  }
  const length = Math.max(0, ...Object.values(columns).map((column) => column.length));
  return builder.build(
    [dimension],
    Array.from({ length }, (_, index) => ({ id: String(index + 1), ...items[index] })),
    Object.keys(columns).map((name) => ({ name, kind: KINDS.find((kind) => name.startsWith(kind)) ?? 'human' })),
  );
}

export const times = <T>(count: number, value: T): T[] => Array.from({ length: count }, () => value);
