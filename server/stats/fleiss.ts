import { chanceCorrected } from './chance-corrected.ts';
import type { Patterns } from './patterns.ts';
import type { Statistic } from './statistic.ts';

/**
 * Fleiss' kappa (1971), in Gwet's form for items with unequal numbers of scores (Handbook of Inter-Rater Reliability,
 * 2014): chance agreement is Σ π².
 */
export function fleissKappa(patterns: Patterns): Statistic {
  return chanceCorrected(patterns, patterns.agreement, 0, 1);
}
