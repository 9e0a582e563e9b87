import type { JudgeComparison } from '../domain/comparison.ts';
import { meanInterval, momentsOf } from '../stats/mean.ts';
import { correctedMean, correctedRate } from '../stats/ppi.ts';
import { wilson } from '../stats/wilson.ts';
import type { AnswerKey } from './answer-key.ts';
import { gather } from './counted-rows.ts';
import { estimate, unknown } from './estimates.ts';
import { GOLD_SOURCE, samplePass, sampleScore } from './gold.ts';
import { passes } from './levels.ts';
import { type Marking, REPLY } from './marking.ts';
import { indexesWhere } from './reviews.ts';

type Corrected = Pick<JudgeComparison, 'judgeOnly' | 'rawMean' | 'rawPassRate' | 'correctedMean' | 'correctedPassRate'>;

/**
 * The judge's own mean and pass rate, and those that people would give. Flagged and picked items go with the
 * judge-only ones, whatever people said of them: among the sample, they would tilt it; left out, they would tilt the rest.
 */
export function correctedEstimates({ gold, levels }: AnswerKey, { reply, score, level }: Marking): Corrected {
  const { scale } = levels;
  const sampled = (item: number): boolean => gold.random[item] === 1 && gold.source[item] !== GOLD_SOURCE.none;
  const scored = indexesWhere(reply.length, (item) => reply[item] === REPLY.valid);
  const others = indexesWhere(reply.length, (item) => reply[item] === REPLY.valid && !sampled(item));
  const inSample = (item: number): boolean => sampled(item) && gold.source[item] !== GOLD_SOURCE.not_applicable;
  const sample = others.length ? scored.filter(inSample) : others;
  const pick = (values: Float64Array, items: Int32Array): Float64Array =>
    gather(values, items, new Float64Array(items.length));
  const reason = others.length ? 'tooFew' : 'noUnlabelled';

  function means(): Pick<Corrected, 'rawMean' | 'correctedMean'> {
    if (!levels.ordered) return { rawMean: unknown('needsOrder'), correctedMean: unknown('needsOrder') };
    const people = Float64Array.from(sample, (item) => sampleScore(gold, item));
    const corrected = correctedMean({ gold: people, judged: pick(score, sample), judgedOnly: pick(score, others) });
    const raw = meanInterval(momentsOf(pick(score, scored)), scale.min, scale.max);
    return { rawMean: estimate(raw, 'tooFew'), correctedMean: estimate(corrected, reason) };
  }

  function rates(): Pick<Corrected, 'rawPassRate' | 'correctedPassRate'> {
    if (scale.pass === null) return { rawPassRate: unknown('noPassLevel'), correctedPassRate: unknown('noPassLevel') };
    const levelPasses = scale.points.map((point) => passes(scale, point));
    const passed = new Float64Array(score.length);
    let total = 0;
    for (let index = 0; index < scored.length; index++) {
      const item = scored[index]!;
      passed[item] = Number(levels.categorical ? levelPasses[level[item]!] : passes(scale, score[item]!));
      total += passed[item];
    }
    const people = Float64Array.from(sample, (item) => samplePass(gold, item, scale));
    const corrected = correctedRate({ gold: people, judged: pick(passed, sample), judgedOnly: pick(passed, others) });
    return {
      rawPassRate: estimate(wilson(total, scored.length), 'noItems'),
      correctedPassRate: estimate(corrected, reason),
    };
  }

  return { judgeOnly: others.length, ...means(), ...rates() };
}
