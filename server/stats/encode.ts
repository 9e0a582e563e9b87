/** Numbers as indexes into `points`, their distinct values in ascending order. */
export interface Coded {
  codes: Int32Array;
  points: Float64Array;
}

const LOOKUP_SIZE = 1024;

export function encode(values: Float64Array): Coded {
  const lookup = new Int32Array(LOOKUP_SIZE);
  for (let index = 0; index < values.length; index++) {
    const value = values[index]!;
    if ((value & (LOOKUP_SIZE - 1)) !== value) return encodeAny(values);
    lookup[value] = 1;
  }
  const points: number[] = [];
  for (let value = 0; value < LOOKUP_SIZE; value++) if (lookup[value]) lookup[value] = points.push(value) - 1;
  const codes = new Int32Array(values.length);
  for (let index = 0; index < values.length; index++) codes[index] = lookup[values[index]!]!;
  return { codes, points: Float64Array.from(points) };
}

function encodeAny(values: Float64Array): Coded {
  const points = Float64Array.from(new Set(values)).sort();
  const codeOf = new Map<number, number>();
  for (let code = 0; code < points.length; code++) codeOf.set(points[code]!, code);
  const codes = new Int32Array(values.length);
  for (let index = 0; index < values.length; index++) codes[index] = codeOf.get(values[index]!)!;
  return { codes, points };
}

/** The middle rank of each level, given how many scores each has. */
export function midranks(totals: Float64Array, ranks: Float64Array): Float64Array {
  let below = 0;
  for (let level = 0; level < totals.length; level++) {
    ranks[level] = below + totals[level]! / 2;
    below += totals[level]!;
  }
  return ranks;
}
