import { GOLD_SOURCE } from '../../reports/analysis/gold.ts';
import { differ, type Judged, scoreAt } from './judged.ts';

const CONFIDENT = 0.8;

/**
 * Dev items whose gold is one person's score, and which a judge firmly contradicts: it says that it is confident; or it
 * gives no confidence, and is over a level away or has every other judge with it. Validation is left alone, because
 * checking only the labels that a judge disputes would raise its accuracy there.
 */
export function doubtedLabels(
  { table, levels, gold, rowsOf }: Judged,
  judge: number,
  others: number[],
  held: boolean[],
): number[] {
  return [...table.items.keys()].filter((item) => {
    const row = rowsOf(judge)[item]!;
    const [score, label] = [scoreAt(table, row), gold.point[item]!];
    if (held[item] || gold.source[item] !== GOLD_SOURCE.single || table.items[item]!.example) return false;
    if (Number.isNaN(score) || !differ(levels, score, label)) return false;
    if (!Number.isNaN(table.confidence[row])) return table.confidence[row]! >= CONFIDENT;
    const votes = others.map((other) => scoreAt(table, rowsOf(other)[item]!)).filter((vote) => !Number.isNaN(vote));
    const isFar = levels.ordered && Math.abs(score - label) > 1.5 * levels.step;
    return isFar || (votes.length > 0 && votes.every((vote) => !differ(levels, vote, score)));
  });
}
