import type { Estimate } from '../../domain/estimate.ts';
import type { Message } from '../../domain/language.ts';
import type { Rubric } from '../../domain/rubric.ts';
import type { ScoreMap } from '../../judges/api/judge-version.ts';
import type { Measured } from '../../judges/api/saved-judge.ts';
import type { Validation } from './results.ts';

/** The fewest labelled items, in dev and again in validation, with which a search is worth its calls. */
export const MIN_LABELS = 15;
export const MAX_BUDGET = 1_000_000;

/** `shorter` leaves out the rubric's worked examples; `rubric` is the project's newer rubric. */
export const SEARCH_METHODS = ['rubric', 'guidelines', 'examples', 'similar', 'shorter', 'map'] as const;
export type SearchMethod = (typeof SEARCH_METHODS)[number];

export type ByHalf = Record<'dev' | 'validation', number>;

/** What a search would cost. */
export interface SearchPlan {
  /** Of the dimension that is nearest to having enough. */
  labels: ByHalf;
  lacking: ByHalf;
  /** The names of the dimensions that have too few labels, while others have enough. */
  leftOut: string[];
  /** Calls: for a map alone on the fewest items, and for every method on all of them. */
  leastBudget: number;
  fullBudget: number;
  /** With every validation item too, however many. No budget buys more. */
  mostCalls: number;
  /** Estimates for one call, with the longer prompts that may be tried. */
  inputTokens: number;
  outputTokens: number;
  selfJudging?: Message | undefined;
  warnings: Message[];
}

export interface ProjectPlan extends SearchPlan {
  /** Of the labels that are lacking: how many wait in reviewers' queue, and how many more could be put there. */
  queued: number;
  canQueue: number;
}

/** Dev items with one person's label, which the judge firmly contradicts. */
export interface SecondOpinions {
  items: ChangedItem[];
  waiting: number;
}

/** What the Use tab says of a judge's file. */
export interface JudgeFileSummary {
  model: string;
  measured: Measured | null;
  /** It has scores against gold, but got them with prompts that have since changed. */
  stale: boolean;
  /** The texts of items that the file holds. */
  examples: number;
}

/** A candidate on the dev items that it did not learn from. */
export interface Attempt {
  dimension: string;
  methods: SearchMethod[];
  right: number;
  items: number;
  /** It fell behind, and was scored on these items only. */
  dropped: boolean;
  chosen: boolean;
}

export interface SearchSummary {
  /** Empty when nothing better was found. */
  methods: SearchMethod[];
  attempts: Attempt[];
  /** Proposed guidelines that were refused because they quote an item. */
  refused: number;
  /** The budget left some methods untried. */
  cutShort: boolean;
  /** Estimated prompt tokens for one item, over all its dimensions and repeats. */
  tokens: Record<'before' | 'after', number>;
}

/** How one dimension of two versions differs. */
export interface Change {
  dimension: string;
  guidelines: Record<'added' | 'removed', string[]>;
  /** The beginning of each added example, with its score. */
  examples: string[];
  similar: Record<'before' | 'after', number>;
  /** How many of the rubric's worked examples the prompt holds. */
  worked: Record<'before' | 'after', number>;
  /** Null where it is the same. */
  map: Record<'before' | 'after', ScoreMap | null> | null;
}

/** What the result's card and the command's report are made from. */
export interface Outcome extends SearchSummary {
  validation: Validation | null;
  /** By dimension: how often two people gave the same item the same score. */
  people: Record<string, Estimate>;
  changes: Change[];
}

export interface ImproveJob {
  state: 'running' | 'done' | 'cancelled' | 'stopped' | 'interrupted';
  stopping?: boolean;
  step: 'baseline' | SearchMethod | 'validation' | 'saving';
  budget: number;
  /** Requests sent, retries included, since it was first started. */
  calls: number;
  concurrency: number;
  allowSelfJudging: boolean;
  reviser?: { connection: string; model: string } | undefined;
  failed: number;
  /** Why it stopped, or why the first failed call failed. */
  cause?: Message | undefined;
  notices: Message[];
  summary?: SearchSummary;
}

export interface ChangedItem {
  id: string;
  dimension: string;
  excerpt: string;
}

export interface ImprovementResult extends Outcome {
  /** The version that it started from, and the one that it made, if any. */
  base: string;
  versionId: number | null;
  /** As it was when the search ran. */
  rubric: Rubric;
  /** The version that validation compared it with. */
  against: string;
  outdated: 'version' | 'data' | 'unknown' | null;
  /** The first few of each. Empty once the check is outdated. */
  fixed: ChangedItem[];
  broken: ChangedItem[];
}
