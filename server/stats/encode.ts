/** Numbers as indexes into `points`, their distinct values in ascending order. */
export interface Coded {
  codes: Int32Array;
  points: Float64Array;
}

const LOOKUP_SIZE = 1024;

/** Codes the values at the given places, or all of them. Small whole numbers, the usual scores, need no hashing. */
export function encode(values: Float64Array, places?: Int32Array): Coded {
  const lookup = new Int32Array(LOOKUP_SIZE);
  const codes = new Int32Array((places ?? values).length);
  for (let index = 0; index < codes.length; index++) {
    const value = values[places ? places[index]! : index]!;
    const whole = value & (LOOKUP_SIZE - 1);
    if (whole !== value) return encodeAny(places ? new Float64Array(places).map((place) => values[place]!) : values);
    codes[index] = whole;
    lookup[whole] = 1;
  }
  const points: number[] = [];
  for (let value = 0; value < LOOKUP_SIZE; value++) if (lookup[value]) lookup[value] = points.push(value) - 1;
  return { codes: recode(codes, lookup), points: Float64Array.from(points) };
}

/** Replaces each code, in place, by its entry in `lookup`. */
export function recode(codes: Int32Array, lookup: Int32Array): Int32Array {
  for (let index = 0; index < codes.length; index++) codes[index] = lookup[codes[index]!]!;
  return codes;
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
