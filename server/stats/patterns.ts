import { MAX_PATTERNS } from './bootstrap.ts';
import { seededRandom } from './random.ts';

/** Scores grouped by item: item `i` has `codes[start[i]]` up to `codes[start[i + 1]]`, each under `levels`. */
export interface Grouped {
  start: Int32Array;
  codes: Int32Array;
  levels: number;
}

/** Groups of two or more scores, each standing for `weights[i]` items. */
export interface Patterns extends Grouped {
  weights: Float64Array;
  /** The share of each group's pairs of scores that agree. */
  agreement: Float64Array;
}

/**
 * Merges the items that have the same scores, whoever gave them, and puts the patterns in a canonical order, so that
 * no order or name in the data can change a resample. Where the patterns are too many to resample, each item stays
 * its own. Items with a single score are dropped.
 */
export function patternsOf(grouped: Grouped): Patterns {
  const patterns = merged(grouped) ?? unmerged(grouped);
  return { ...patterns, agreement: agreeingShares(patterns) };
}

type Weighted = Omit<Patterns, 'agreement'>;

const SLOTS = 2048;

/** A pattern is known by two sums of random 32-bit keys, one key per level: 64 bits that ignore the scores' order. */
function merged({ start, codes, levels }: Grouped): Weighted | null {
  const random = seededRandom(levels);
  const keys = new Int32Array(2 * levels).map(() => random() * 2 ** 32);
  const signatures = new Int32Array(2 * SLOTS);
  const counts = new Int32Array(SLOTS);
  const found: { slot: number; scores: Int32Array }[] = [];
  for (let item = 0; item + 1 < start.length; item++) {
    const from = start[item]!;
    const to = start[item + 1]!;
    if (to - from < 2) continue;
    let first = 0;
    let second = 0;
    for (let at = from; at < to; at++) {
      first = (first + keys[2 * codes[at]!]!) | 0;
      second = (second + keys[2 * codes[at]! + 1]!) | 0;
    }
    let slot = first & (SLOTS - 1);
    while (counts[slot] && (signatures[2 * slot] !== first || signatures[2 * slot + 1] !== second)) {
      slot = (slot + 1) & (SLOTS - 1);
    }
    if (counts[slot]!++) continue;
    if (found.push({ slot, scores: codes.slice(from, to).sort() }) > MAX_PATTERNS) return null;
    signatures[2 * slot] = first;
    signatures[2 * slot + 1] = second;
  }
  found.sort((a, b) => compareLists(a.scores, b.scores));
  const lists = found.map(({ scores }) => [...scores]);
  return joined(
    lists,
    Float64Array.from(found, ({ slot }) => counts[slot]!),
    levels,
  );
}

function joined(lists: number[][], weights: Float64Array, levels: number): Weighted {
  const start = new Int32Array(lists.length + 1);
  for (const [index, scores] of lists.entries()) start[index + 1] = start[index]! + scores.length;
  return { start, codes: Int32Array.from(lists.flat()), levels, weights };
}

/** Patterns exactly as given: nothing is merged or moved. */
export function weightedPatterns(lists: number[][], weights: Float64Array, levels: number): Patterns {
  const patterns = joined(lists, weights, levels);
  return { ...patterns, agreement: agreeingShares(patterns) };
}

export function compareLists(a: ArrayLike<number>, b: ArrayLike<number>): number {
  if (a.length !== b.length) return a.length - b.length;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return a[index]! - b[index]!;
  return 0;
}

function unmerged({ start, codes, levels }: Grouped): Weighted {
  const starts = new Int32Array(start.length);
  const kept = new Int32Array(codes.length);
  let groups = 0;
  let size = 0;
  for (let item = 0; item + 1 < start.length; item++) {
    const to = start[item + 1]!;
    if (to - start[item]! < 2) continue;
    for (let at = start[item]!; at < to; at++) kept[size++] = codes[at]!;
    starts[++groups] = size;
  }
  const weights = new Float64Array(groups).fill(1);
  return { start: starts.subarray(0, groups + 1), codes: kept.subarray(0, size), levels, weights };
}

function agreeingShares({ start, codes, levels, weights }: Weighted): Float64Array {
  const shares = new Float64Array(weights.length);
  const seen = new Int32Array(levels);
  for (let group = 0; group < shares.length; group++) {
    const from = start[group]!;
    const to = start[group + 1]!;
    let agreeing = 0;
    for (let at = from; at < to; at++) agreeing += seen[codes[at]!]!++;
    for (let at = from; at < to; at++) seen[codes[at]!] = 0;
    shares[group] = (2 * agreeing) / ((to - from) * (to - from - 1));
  }
  return shares;
}

/** Fills `totals` with the weight at each level: of scores, or with `perItem`, of each item split among its scores. */
export function levelTotals(patterns: Patterns, weights: Float64Array, totals: Float64Array, perItem = false): void {
  const { start, codes } = patterns;
  totals.fill(0);
  for (let group = 0; group < weights.length; group++) {
    const from = start[group]!;
    const to = start[group + 1]!;
    const weight = perItem ? weights[group]! / (to - from) : weights[group]!;
    if (weight) for (let at = from; at < to; at++) totals[codes[at]!]! += weight;
  }
}

/** Fills `distances` with each group's mean squared distance between two of its scores, the levels being at `places`. */
export function pairDistances({ start, codes }: Patterns, places: Float64Array, distances: Float64Array): Float64Array {
  for (let group = 0; group < distances.length; group++) {
    const from = start[group]!;
    const size = start[group + 1]! - from;
    const origin = places[codes[from]!]!;
    let total = 0;
    let squares = 0;
    for (let at = from + 1; at < from + size; at++) {
      const offset = places[codes[at]!]! - origin;
      total += offset;
      squares += offset * offset;
    }
    distances[group] = (2 * (size * squares - total * total)) / (size * (size - 1));
  }
  return distances;
}
