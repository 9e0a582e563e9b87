import type { LevelValue } from '../../domain/rubric.ts';

export const JUDGE_STYLES = ['number', 'reasoning'] as const;

/** A worked example that a judge is shown besides the rubric's own. */
export interface JudgeExample {
  dimension: string;
  score: LevelValue;
  input?: string | undefined;
  context?: string | undefined;
  response: string;
  why?: string | undefined;
  /** The item that it was made from. The judge's rating of that item is marked dev. */
  item?: string | undefined;
  /** Shown only with the items that it most resembles. */
  similar?: true | undefined;
}

/** What improving a judge gave one dimension. Its prompt then has all that does not vary before the item. */
export interface Tuning {
  dimension: string;
  /** The judge's own. Reviewers never see them. */
  guidelines: string[];
  /** False where it did as well without the rubric's worked examples. */
  rubricExamples: boolean;
}

/** With a rubric, everything that decides what a model is asked. */
export interface JudgeSettings {
  model: string;
  style: (typeof JUDGE_STYLES)[number];
  /** A template that replaces the generated one. */
  prompt?: string | undefined;
  rubricExamples: boolean;
  examples: JudgeExample[];
  temperature: number;
  /** Of the first repeat; each later one adds 1. */
  seed?: number | undefined;
  repeats: number;
  maxTokens: number;
  logprobs: boolean;
  /** Masks personal data in what is sent. */
  mask: boolean;
  tuned?: Tuning[] | undefined;
}

export const JUDGE_LIMITS = {
  repeats: 25,
  maxTokens: 200_000,
  temperature: 2,
  seed: 2 ** 31 - 100,
};

export const TRIAL_ITEMS = 20;

/** How many of the similar examples an item is shown. */
export const SIMILAR_SHOWN = 3;

export const PROMPT_PLACEHOLDERS = [
  'task',
  'rubric',
  'examples',
  'input',
  'context',
  'expected',
  'response',
  'format',
] as const;

/** Repeats at temperature 0 would only copy one reply, and their agreement would say nothing. */
export const defaultTemperature = (repeats: number): number => (repeats > 1 ? 0.7 : 0);

export function judgeSettings(
  given: { model: string } & { [Key in keyof JudgeSettings]?: JudgeSettings[Key] | undefined },
): JudgeSettings {
  const repeats = given.repeats ?? 1;
  return {
    model: given.model,
    style: given.style ?? 'number',
    prompt: given.prompt,
    rubricExamples: given.rubricExamples ?? true,
    examples: given.examples ?? [],
    temperature: given.temperature ?? defaultTemperature(repeats),
    seed: given.seed,
    repeats,
    // Room for a model that thinks before it answers.
    maxTokens: given.maxTokens ?? 2048,
    logprobs: given.logprobs ?? false,
    mask: given.mask ?? false,
    ...(given.tuned && { tuned: given.tuned }),
  };
}
