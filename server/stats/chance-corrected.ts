import { levelTotals, type Patterns } from './patterns.ts';
import { deltaInterval, type Statistic } from './statistic.ts';

/**
 * (observed − chance) / (1 − chance), the form that Fleiss' kappa and Gwet's AC share. `agreement` is each pattern's
 * own, and chance is `base + factor × Σ π²`, where π is a level's mean share of an item's scores.
 */
export function chanceCorrected(patterns: Patterns, agreement: Float64Array, base: number, factor: number): Statistic {
  const { start, codes } = patterns;
  const totals = new Float64Array(patterns.levels);

  function measure(weights: Float64Array): { items: number; observed: number; chance: number } {
    levelTotals(patterns, weights, totals, true);
    let items = 0;
    let agreeing = 0;
    let squares = 0;
    for (let group = 0; group < weights.length; group++) {
      items += weights[group]!;
      agreeing += weights[group]! * agreement[group]!;
    }
    for (let level = 0; level < totals.length; level++) squares += (totals[level]! / items) ** 2;
    return { items, observed: agreeing / items, chance: base + factor * squares };
  }

  return {
    at(weights) {
      const { observed, chance } = measure(weights);
      return chance < 1 - 1e-10 ? (observed - chance) / (1 - chance) : Number.NaN;
    },
    approximate(value) {
      const { items, chance } = measure(patterns.weights);
      const slopes = new Float64Array(agreement.length);
      for (let group = 0; group < slopes.length; group++) {
        let shares = 0;
        for (let at = start[group]!; at < start[group + 1]!; at++) shares += totals[codes[at]!]!;
        const onChance = (2 * factor * shares) / (items * (start[group + 1]! - start[group]!));
        slopes[group] = (agreement[group]! - (1 - value) * onChance) / (items * (1 - chance));
      }
      return deltaInterval(value, slopes, patterns.weights);
    },
  };
}
