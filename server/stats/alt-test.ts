import { countRejected } from './benjamini-yekutieli.ts';
import { Moments } from './mean.ts';
import { tCdf } from './student-t.ts';

/** A judge against one reviewer: on how many items each came closer to the remaining reviewers. */
export interface Duel {
  judgeWins: number;
  reviewerWins: number;
  ties: number;
}

export interface AltTestResult {
  reviewers: number;
  winningRate: number;
  passed: boolean;
  advantageProbability: number;
}

const MIN_ITEMS = 30;
const FALSE_DISCOVERY_RATE = 0.05;

const itemsOf = (duel: Duel): number => duel.judgeWins + duel.reviewerWins + duel.ties;

/**
 * The alternative annotator test (Calderon, Reichart and Dror, ACL 2025). For each reviewer with enough items, a
 * one-sided t-test that the reviewer's lead over the judge is under `epsilon`; the judge passes if that holds for at
 * least half of them.
 */
export function altTest(duels: Duel[], epsilon: number): AltTestResult | null {
  const tested = duels.filter((duel) => itemsOf(duel) >= MIN_ITEMS);
  if (!tested.length) return null;
  const pValues = tested.map((duel) => leadPValue(duel, epsilon));
  const winningRate = countRejected(pValues, FALSE_DISCOVERY_RATE) / tested.length;
  const winRates = tested.map((duel) => 1 - duel.reviewerWins / itemsOf(duel)).sort((a, b) => a - b);
  return {
    reviewers: tested.length,
    winningRate,
    passed: winningRate >= 0.5,
    advantageProbability: winRates.reduce((total, rate) => total + rate) / tested.length,
  };
}

function leadPValue({ judgeWins, reviewerWins, ties }: Duel, epsilon: number): number {
  const lead = new Moments();
  lead.add(1, reviewerWins);
  lead.add(-1, judgeWins);
  lead.add(0, ties);
  if (!lead.variance) return lead.mean < epsilon ? 0 : 1;
  return tCdf((lead.mean - epsilon) / Math.sqrt(lead.variance / (lead.count - 1)), lead.count - 1);
}
