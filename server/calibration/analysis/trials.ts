import { groupBy } from '../../domain/group.ts';
import { mapScore, type ScoreMap } from '../../judges/api/judge-version.ts';
import type { Levels } from '../../reports/analysis/levels.ts';
import { differ, levelOf } from './judged.ts';
import { fitSteps, type Pair } from './score-map.ts';

const FOLDS = 5;

type Steps = ScoreMap['steps'];

/** How a candidate did on dev items. A score is NaN where its reply gave none. */
export interface Merit {
  right: number;
  /** `right`, less what its mix of scores would get right without reading the items. */
  aboveChance: number;
}

export const isRight = (levels: Levels, { score, gold }: Pair): boolean =>
  !Number.isNaN(score) && !differ(levels, score, gold);

export function meritOf(levels: Levels, pairs: Pair[]): Merit {
  const right = pairs.filter((pair) => isRight(levels, pair)).length;
  const golds = groupBy(pairs, ({ gold }) => levelOf(levels, gold));
  const lucky = pairs.reduce(
    (sum, { score }) => sum + (Number.isNaN(score) ? 0 : (golds.get(levelOf(levels, score))?.length ?? 0)),
    0,
  );
  return { right, aboveChance: right - lucky / Math.max(pairs.length, 1) };
}

export function underMap(levels: Levels, steps: Steps | undefined, pair: Pair): Pair {
  const value = steps && !Number.isNaN(pair.score) ? mapScore(steps, pair.score) : undefined;
  return value === undefined ? pair : { ...pair, score: levels.scale.pointOf(value, true)! };
}

/** A map fitted to all the pairs, and `check` as maps that were fitted without each of its items give it. */
export function crossFitted(
  levels: Levels,
  check: Pair[],
  others: Pair[],
): { steps: Steps; pairs: Pair[] } | undefined {
  const fit = (pairs: Pair[]): Steps | undefined =>
    fitSteps(
      levels,
      [...pairs, ...others].filter(({ score }) => !Number.isNaN(score)),
    );
  const steps = fit(check);
  // One that gives every item the same score judges nothing.
  if (!steps || steps.length < 2) return undefined;
  const folds = Array.from({ length: FOLDS }, (_, fold) => fit(check.filter((_pair, at) => at % FOLDS !== fold)));
  return { steps, pairs: check.map((pair, at) => underMap(levels, folds[at % FOLDS], pair)) };
}

/**
 * The first is the judge as it is. A difference of one item is no difference, and among equals the shorter prompt wins,
 * then the one with fewer changes. None may do worse than the first, or owe its lead to guessing the commonest level.
 */
export function chooseAmong<Trial extends Merit & { tokens: number; methods: unknown[] }>(trials: Trial[]): Trial {
  const first = trials[0]!;
  const sound = trials.filter(
    ({ right, aboveChance }) => right >= first.right && aboveChance >= first.aboveChance - 1e-9,
  );
  const most = Math.max(...sound.map(({ right }) => right));
  return sound
    .filter(({ right }) => right >= most - 1)
    .sort((a, b) => a.tokens - b.tokens || a.methods.length - b.methods.length || b.right - a.right)[0]!;
}
