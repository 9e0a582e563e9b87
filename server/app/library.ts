import { languageOf } from '../domain/language.ts';
import type { RatingTable } from '../domain/rating-table.ts';
import type { AgreementReport } from '../reports/api/agreement.ts';
import type { ComparisonReport } from '../reports/api/comparison.ts';
import { type RatingInput, readTable } from '../reports/from-files.ts';
import { compareJudges, measureAgreement } from '../reports/measure.ts';

export type { Estimate } from '../domain/estimate.ts';
export type { AgreementReport, DimensionAgreement } from '../reports/api/agreement.ts';
export type { ComparisonReport, DimensionComparison, JudgeComparison } from '../reports/api/comparison.ts';
export type { Verdict } from '../reports/api/verdict.ts';

/** One rater's score for one item on one dimension. */
export interface Rating {
  id: string | number;
  rater: string;
  /** May be left out when there is only one. */
  dimension?: string;
  /** A level's value or label; null or NaN for "not rated". */
  score: string | number | boolean | null;
}

export interface JudgeRating extends Rating {
  /** `scored` by default. An `error` is left out and counted; the others count as wrong. */
  outcome?: 'scored' | 'invalid' | 'refused' | 'incomplete' | 'error';
  reply?: string;
}

/** An item's text, and any fields to slice by. */
export interface Item {
  id: string | number;
  input?: string;
  response?: string;
  /** The model that wrote the response. */
  generator?: string;
  [field: string]: unknown;
}

export interface AgreementOptions {
  /** A shipped rubric's name, a YAML file's path, or the same content as an object. Without it, levels are inferred. */
  rubric?: string | object;
  items?: readonly Item[];
  /** Item fields to slice by. */
  by?: string | readonly string[];
  /** Receives each guess and warning that the command line would print. */
  onNotice?: (message: string) => void;
  /** Of notices and of a verdict's `reasons`; English by default. */
  language?: 'en' | 'pt-BR';
}

export interface CompareOptions extends AgreementOptions {
  /** The allowance that the alternative annotator test gives a judge, from 0 to 1; 0.2 by default. */
  epsilon?: number;
  /** The interval width that the planner aims at, from 0.001 to 1; 0.1 by default. */
  width?: number;
}

async function read(
  human: readonly Rating[],
  judges: readonly JudgeRating[],
  options: AgreementOptions,
): Promise<RatingTable> {
  const input = (name: string, records: readonly object[] = []): RatingInput[] =>
    records.length > 0 ? [{ name, records }] : [];
  const { table, notices } = await readTable({
    human: input('human', human),
    judges: input('judges', judges),
    items: input('items', options.items),
    rubric: options.rubric,
  });
  for (const notice of notices) options.onNotice?.(notice[languageOf(options.language)]);
  return table;
}

const fieldsOf = ({ by = [] }: AgreementOptions): string[] => [by].flat();

/** What `banca agreement --json` gives. Rejects, naming the rating, when one is off the scale or conflicts. */
export async function agreement(ratings: readonly Rating[], options: AgreementOptions = {}): Promise<AgreementReport> {
  return measureAgreement(await read(ratings, [], options), { by: fieldsOf(options) });
}

/** What `banca compare --json` gives. Gold is the people's consensus, or the scores of a rater named `gold`. */
export async function compare(
  human: readonly Rating[],
  judges: readonly JudgeRating[],
  options: CompareOptions = {},
): Promise<ComparisonReport> {
  const { epsilon, width, language } = options;
  const table = await read(human, judges, options);
  return compareJudges(table, { by: fieldsOf(options), epsilon, width }, languageOf(language));
}

/** Where the model that a judge was measured with is served. */
export interface JudgeOptions {
  /** Such as `http://localhost:11434/v1` for Ollama. */
  baseUrl: string;
  /** By default, OpenAI's, Anthropic's or OpenRouter's usual variable, at that maker's own address. */
  apiKey?: string | undefined;
  /** `openai` by default, except at api.anthropic.com. */
  protocol?: 'openai' | 'anthropic' | undefined;
  /** Receives each warning that the command line would print. */
  onNotice?: (message: string) => void;
}

/** A response with what it answers, or a conversation. */
export interface JudgedItem {
  input?: string | undefined;
  context?: string | readonly unknown[] | undefined;
  expected?: string | undefined;
  response?: string | undefined;
  messages?: readonly object[] | undefined;
  [field: string]: unknown;
}

export interface ItemScores {
  judge: string;
  dimensions: {
    id: string;
    outcome: 'scored' | 'invalid' | 'refused' | 'incomplete' | 'error';
    /** Null unless scored. */
    score: string | number | null;
    /** Null unless scored on a dimension that has a passing level. */
    passes: boolean | null;
    /** The judge's reasoning, or why the call failed; empty for a bare score. */
    reason: string;
  }[];
}

export interface Judge {
  name: string;
  /** A call that fails after its retries gives the outcome `error`. It rejects for a wrong key, model or address. */
  score(item: JudgedItem): Promise<ItemScores>;
}

/** The judge in a file from `banca improve` or from a project. It sends the very prompts that were measured. */
export async function loadJudge(file: string, options: JudgeOptions): Promise<Judge> {
  return (await import('../judges/load-judge.ts')).loadJudge(file, options);
}
