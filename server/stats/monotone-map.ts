const EXHAUSTIVE_UP_TO = 20_000;
/** Only breaks ties, such as where a score that never occurs should go. */
const COST_OF_MOVING = 1e-9;

/** `cuts[l]` is the first score that goes to a level above `l`. */
type Cuts = number[];

/**
 * The order-keeping map from a judge's scores to levels with the highest accuracy plus quadratic weighted kappa.
 * Accuracy alone would reward sending every score to the commonest level. `counts[s][l]` items have the score `s`
 * (ascending) and the gold level `l`; `identity[s]` is the level that the score stands for unmapped. Small problems are
 * searched whole, and large ones by moving one cut at a time.
 */
export function fitMonotoneMap(counts: number[][], identity: number[]): number[] {
  const scores = counts.length;
  const levels = counts[0]!.length;
  const merit = meritOf(counts, identity);
  const cutsOf = (map: number[]): Cuts =>
    Array.from({ length: levels - 1 }, (_, level) => map.filter((to) => to <= level).length);

  let best = cutsOf(identity);
  let highest = merit(best);
  function consider(cuts: Cuts): void {
    const value = merit(cuts);
    if (value > highest + 1e-12) [best, highest] = [cuts, value];
  }

  let maps = 1;
  for (let level = 1; level < levels; level++) maps *= (scores + level) / level;
  if (maps <= EXHAUSTIVE_UP_TO) {
    const extend = (cuts: Cuts): void => {
      if (cuts.length === levels - 1) consider(cuts);
      else for (let cut = cuts.at(-1) ?? 0; cut <= scores; cut++) extend([...cuts, cut]);
    };
    extend([]);
  } else {
    consider(cutsOf(matchingQuantiles(counts)));
    for (let before = -Infinity; highest > before; ) {
      before = highest;
      for (let level = 0; level < levels - 1; level++) {
        const from = best;
        for (let to = 0; to <= scores; to++) {
          consider(
            from.map((cut, other) => (other === level ? to : other < level ? Math.min(cut, to) : Math.max(cut, to))),
          );
        }
      }
    }
  }
  return counts.map((_, score) => best.filter((cut) => cut <= score).length);
}

const total = (values: number[]): number => values.reduce((all, value) => all + value, 0);
const goldTotals = (counts: number[][]): number[] =>
  counts[0]!.map((_, level) => total(counts.map((row) => row[level]!)));

/** Matches, observed distance and chance distance all add up score by score, so running totals price any cuts. */
function meritOf(counts: number[][], identity: number[]): (cuts: Cuts) => number {
  const gold = goldTotals(counts);
  const items = total(gold);
  const distance = (row: number[], to: number): number => total(row.map((count, level) => count * (level - to) ** 2));
  const running = (part: (row: number[], to: number, score: number) => number): number[][] =>
    gold.map((_, to) => {
      const sums = [0];
      for (const [score, row] of counts.entries()) sums.push(sums[score]! + part(row, to, score));
      return sums;
    });
  const chanceDistance = gold.map((_, to) => distance(gold, to) / items);
  const gain = running((row, to, score) => row[to]! / items - COST_OF_MOVING * Math.abs(to - identity[score]!));
  const observed = running(distance);
  const chance = running((row, to) => total(row) * chanceDistance[to]!);

  return (cuts) => {
    const under = (sums: number[][]): number =>
      sums.reduce((all, row, to) => all + row[cuts[to] ?? counts.length]! - row[cuts[to - 1] ?? 0]!, 0);
    const byChance = under(chance);
    return under(gain) + (byChance > 0 ? 1 - under(observed) / byChance : 0);
  };
}

/** Sends each score to the gold level at the same rank. */
function matchingQuantiles(counts: number[][]): number[] {
  const gold = goldTotals(counts);
  let below = 0;
  let level = 0;
  let reached = gold[0]!;
  return counts.map((row) => {
    const middle = below + total(row) / 2;
    below += total(row);
    while (reached < middle && level < gold.length - 1) reached += gold[++level]!;
    return level;
  });
}
