import type { Levels } from './levels.ts';

/** Two levels' codes, the lower first: neighbours on an ordinal scale, or any two on a nominal one. */
export type Boundary = [a: number, b: number];

/** An interval scale has none. */
export function boundariesOf({ categorical, ordered, binCount }: Levels): Boundary[] {
  const codes = Array.from({ length: categorical ? binCount : 0 }, (_, code) => code);
  return codes.flatMap((a) => codes.slice(a + 1, ordered ? a + 2 : undefined).map((b): Boundary => [a, b]));
}

/** How many pairs of an item's scores lie on opposite sides. A 1 and a 4 straddle three boundaries. */
export function straddling(codes: number[], [a, b]: Boundary, { ordered }: Levels): number {
  let [below, above] = [0, 0];
  for (const code of codes) {
    if (ordered ? code <= a : code === a) below++;
    else if (ordered || code === b) above++;
  }
  return below * above;
}
