import { z } from 'zod';
import { intervalSchema, sampleWarningSchemas } from '../../domain/estimate.ts';
import { earlierGoldSchema } from './agreement.ts';

export const verdictSchema = z.enum(['trust', 'triage', 'reject', 'undecided']);

/** The grounds of a verdict, the weightiest first. `k` is the figure that the judge's `statistic` names. */
export const verdictFindingSchema = z.discriminatedUnion('kind', [
  /** Alpha is under the tentative bar: the rubric needs work. When present, it comes first. */
  z.object({ kind: z.literal('reviewers_disagree'), alpha: z.number(), needed: z.number() }),
  /** Takes its place when only some of the gold is from before the reviewers agreed. */
  earlierGoldSchema,
  z.object({ kind: z.literal('few_items'), items: z.number(), needed: z.number() }),
  /** The lower limit reaches the bar for trust. */
  z.object({ kind: z.literal('k_high'), k: intervalSchema, bar: z.number() }),
  /** The lower limit reaches the bar for triage, but not `bar`, the one for trust. */
  z.object({ kind: z.literal('k_moderate'), k: intervalSchema, bar: z.number() }),
  /** K is under the bar for triage, and even its upper limit is under `bar`. */
  z.object({ kind: z.literal('k_low'), k: intervalSchema, bar: z.number() }),
  /** The interval is too wide to say. */
  z.object({ kind: z.literal('k_unclear'), k: intervalSchema }),
  z.object({ kind: z.literal('k_undefined'), reason: z.string() }),
  /** Too few gold items lie outside the commonest level. */
  z.object({ kind: z.literal('few_minority'), outside: z.number(), needed: z.number() }),
  /** Too small a share of the rated items has both gold and a valid score. */
  z.object({
    kind: z.literal('low_coverage'),
    share: z.number(),
    needed: z.number(),
    unsettled: z.number(),
    invalid: z.number(),
    missing: z.number(),
  }),
  z.object({ kind: z.literal('alt_test_passed'), winningRate: z.number() }),
  z.object({ kind: z.literal('alt_test_failed'), winningRate: z.number() }),
  /** Too many near misses, with no reviewers' own to excuse them. */
  z.object({
    kind: z.literal('inexact'),
    statistic: z.enum(['kappa', 'withinOne']),
    value: z.number(),
    needed: z.number(),
  }),
  /** Always giving the commonest level would be at least as accurate. */
  z.object({ kind: z.literal('below_baseline'), accuracy: z.number(), baseline: z.number() }),
  /** The judge scores clearly above gold (lenient) or below it (harsh). */
  z.object({ kind: z.literal('shifted'), bias: intervalSchema }),
  /** It catches under half of the failures. */
  z.object({ kind: z.literal('misses_failures'), failRecall: intervalSchema }),
  z.object({ kind: z.literal('length_bias'), effect: intervalSchema }),
  z.object({ kind: z.literal('family_bias'), effect: intervalSchema }),
  z.object({
    kind: z.literal('weak_slice'),
    field: z.string(),
    value: z.string(),
    accuracy: z.number(),
    elsewhere: z.number(),
  }),
  ...sampleWarningSchemas,
]);

export const nextStepSchema = z.enum([
  'fix_rubric',
  'rescore_gold',
  'label_more',
  'label_rare_levels',
  'settle_items',
  'fix_replies',
  'score_missing',
  'calibrate',
  'improve_judge',
  'replace_judge',
  'use_and_monitor',
]);

export type Verdict = z.infer<typeof verdictSchema>;
export type VerdictFinding = z.infer<typeof verdictFindingSchema>;
export type NextStep = z.infer<typeof nextStepSchema>;
