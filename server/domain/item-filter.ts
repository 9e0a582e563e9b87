/** What a judge's Spot checks and Improve tabs count. They are about `judge`, on all dimensions. */
export const JUDGE_WORK_KINDS = [
  /** The next spot check would send it. */
  'flagged',
  /** It was sent, and waits for a review. */
  'spot-check',
  /** It was sent for the audit, or as flagged, and now has blind gold. */
  'audited',
  'flag-reviewed',
  /** The judge may learn from it, or is tested on it. */
  'dev',
  'validation',
] as const;
export type JudgeWorkKind = (typeof JUDGE_WORK_KINDS)[number];

/** Kinds of item that a figure may count. Those above `unreviewed` are about `dimension`, or about any if it is absent. */
export const ITEM_KINDS = [
  /** Its reviewers gave different scores. */
  'disputed',
  /** They did, and neither a lead nor an answer key has settled it. */
  'open',
  /** They are so split that it has no gold. */
  'unsettled',
  /** A lead settled it. */
  'settled',
  /** Two or more reviewers scored it blind, so it measures their agreement. */
  'shared',
  /** People scored it, at random, so it counts in the results. */
  'sampled',
  'has-gold',
  /** Its gold rests on scores from before the reviewers agreed. */
  'earlier-gold',
  'not-applicable',
  /** It has no blind score, answer key or decision. */
  'unscored',
  /** Its gold is below the pass mark, or else the score of `judge` is. */
  'failing',
  'passing',
  /** The score of `judge` is below the pass mark, whatever the gold. */
  'judge-fails',
  'judge-passes',
  /** `judge` gave it a score that the results can use. */
  'judged',
  /** It is sampled, and `judge` replied, so it corrects that judge's results. */
  'checked',
  /** The verdict on `judge` counts it. The next six are among these. */
  'measured',
  /** The judge's score is not the gold. */
  'mistake',
  /** Gold and the judge both fail it, or both pass it. */
  'caught',
  'passed',
  /** Gold fails it, and the judge passes it. */
  'missed',
  /** Gold passes it, and the judge fails it. */
  'false-alarm',
  /** The judge gave no score that can be read. */
  'invalid',
  /** `judge` has not scored it. */
  'unjudged',
  /** Nobody has reviewed it. */
  'unreviewed',
  'reviewed',
  /** A lead sent it to review, and nobody has taken it up. */
  'waiting',
  /** It is ahead of the random order: sent by hand, by a spot check or from a run. */
  'requested',
  /** It has all the reviews that Assignment asks for. */
  'complete',
  /** It goes to nobody: it has no response, or is a worked example. */
  'unassignable',
  /** It repeats an earlier item. */
  'duplicate',
  /** A reviewer left a comment. */
  'commented',
  'example',
  ...JUDGE_WORK_KINDS,
] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

/** Which items the table shows. It is kept in the page's address, so every value is text. All its parts must hold. */
export interface ItemFilter {
  search?: string | undefined;
  show?: ItemKind | undefined;
  dimension?: string | undefined;
  /** A judge version's name as a rater. Without it, a part about a judge holds if it does for any judge in use. */
  judge?: string | undefined;
  reviewer?: string | undefined;
  /** With `shared`: a second reviewer who scored it, and the rubric version under which two did. */
  alsoReviewer?: string | undefined;
  version?: string | undefined;
  /** A round's name: its items. With `shared` or `disputed`, only that round's scores count. */
  round?: string | undefined;
  /** A level's value, as given by any person (or by `reviewer`), by the gold, and by `judge`; or a bin such as `0–10`. */
  score?: string | undefined;
  gold?: string | undefined;
  judgeScore?: string | undefined;
  /** With `score`: a second level that a person gave it. */
  alsoScore?: string | undefined;
  /** An item field as `--by` names it, and its value. */
  field?: string | undefined;
  value?: string | undefined;
  /** A category as Dataset health groups them; empty for the items that have none. */
  category?: string | undefined;
  /** An item's id: it and its duplicates. */
  like?: string | undefined;
  /** `id`, `text`, `people`, `spread`, `gold`, or `judge:` and a judge's name. */
  sort?: string | undefined;
  order?: 'asc' | 'desc' | undefined;
}

const SAY_NO_SCORE: (ItemKind | undefined)[] = [
  undefined,
  ...(['shared', 'unscored', 'unjudged', 'unreviewed', 'reviewed'] as const),
  ...(['waiting', 'requested', 'complete', 'unassignable', 'duplicate', 'commented', 'example'] as const),
  'spot-check',
];

/** Whether merely seeing which items match, or in what order, tells something of their scores. */
export function betraysScores({ show, score, gold, judgeScore, sort = 'id' }: ItemFilter): boolean {
  return !SAY_NO_SCORE.includes(show) || Boolean(score || gold || judgeScore) || !['id', 'text'].includes(sort);
}
