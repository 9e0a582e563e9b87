import type { Dimension } from '../../domain/rubric.ts';
import { rankOfName, roleNamed } from '../headers.ts';
import { pointReader } from './cells.ts';
import { namesInRubric, type Split, splitByEvidence, splitByNames } from './dimension-names.ts';
import {
  columnFor,
  keyColumn,
  type Layout,
  leaveOut,
  type Planned,
  type Reading,
  ratingLayouts,
  scoreColumns,
  undecided,
} from './layout.ts';
import { type Profile, profileOf, sameness, shareOfLabels, sharesScale } from './profile.ts';
import * as words from './vocabulary.ts';

const readers = new WeakMap<Dimension, ReturnType<typeof pointReader>>();

/** The share of a column's scores that are levels of the dimension. */
export function levelShare(column: Planned, dimension: Dimension, fractional: boolean): number {
  if (!readers.has(dimension)) readers.set(dimension, pointReader(dimension));
  return shareOfLabels(profileOf(column), (label) => readers.get(dimension)!(label, fractional) !== null);
}

const isGold = (name: string): boolean => words.namesGold(name) || roleNamed(name) === 'gold';

/** The side that a rater's name puts it on, if any. */
export function sideNamed(name: string): 'gold' | 'human' | 'judge' | undefined {
  if (isGold(name)) return 'gold';
  if (/^human/.test(words.phraseOf(name))) return 'human';
  if (words.namesJudge(name)) return 'judge';
  if (words.namesHuman(name)) return words.namesModel(name) ? 'judge' : 'human';
  return undefined;
}

const isBareScore = ({ header }: Planned): boolean =>
  (roleNamed(header) === 'score' && !words.namesHuman(header)) ||
  /^(value|valor|result|resultado|annotation|(score|rating|nota) \d+ (a |to )?\d+)$/.test(words.phraseOf(header));

/**
 * Decides which of the remaining columns hold scores. They leave here as `gold`, `human` or `judge` where their name
 * says so, and otherwise as `score`, each with the rater and dimension that its header gives.
 */
export function findScoreColumns(layout: Layout, reading: Reading, dimensionHints: string[]): void {
  const { rubric } = reading;
  const names = rubric ? namesInRubric(rubric) : dimensionHints.map((name): [string, string] => [name, name]);
  const splits = new Map<Planned, Split>();
  const chosen = scoreColumns(layout);
  if (!columnFor(layout, 'dimension')) {
    for (const column of [...chosen, ...undecided(layout)]) {
      const split = splitByNames(column.header, names);
      if (split) splits.set(column, split);
    }
  }
  const nameOf = (column: Planned): string => splits.get(column)?.rater ?? column.header;
  const fractional = layout.as !== 'human';
  const fits = (column: Planned): boolean =>
    rubric
      ? rubric.dimensions.some(
          (dimension) => levelShare(column, dimension, fractional || sideNamed(nameOf(column)) === 'judge') > 0.5,
        )
      : !['empty', 'other'].includes(profileOf(column).kind);
  const isCertain = (column: Planned): boolean => {
    const name = nameOf(column);
    if (name === '') return splits.has(column) && (rubric !== undefined || fits(column));
    return roleNamed(name) === 'gold' || (sideNamed(name) !== undefined && words.isPlainRaterName(name));
  };

  const candidates = undecided(layout).filter((column) => {
    if (isCertain(column) || isBareScore(column)) return true;
    const name = nameOf(column);
    if (isSummary(name, layout)) leaveOut(column, 'summary');
    if (column.role || words.namesRemark(name) || words.namesConfidence(name)) return false;
    // A form's question may hold any word.
    const isQuestion = words.splitWords(name).length > 4;
    return (
      (isQuestion || !words.namesField(name) || (/\d/.test(name) === words.namesModel(name) && /\d/.test(name))) &&
      roleNamed(name) !== 'id' &&
      fits(column)
    );
  });
  if (!columnFor(layout, 'dimension')) {
    const unsplit = [...chosen, ...candidates].filter((column) => !splits.has(column) && !isBareScore(column));
    const byName = splits.size > 0;
    for (const [column, split] of splitByEvidence([
      ...unsplit,
      ...[...splits.keys()].filter((column) => !column.leftOut),
    ])) {
      if (splits.has(column)) continue;
      if (rubric && byName && !column.chosenBy) leaveOut(column, 'noDimension');
      else splits.set(column, split);
    }
  }

  const open = candidates.filter(({ role }) => !role);
  const taken = columnFor(layout, 'rater')
    ? pickBesideRaterColumn(layout, reading, open, splits)
    : pickInWideSheet(layout, reading, open, splits, isCertain);
  for (const column of open) if (!column.role && !taken.includes(column) && rubric) leaveOut(column, 'unnamed');
  for (const column of [...chosen, ...taken]) {
    const name = isBareScore(column) && !splits.has(column) ? '' : nameOf(column);
    column.role ??= sideNamed(name) ?? 'score';
    column.rater ??= splits.has(column) || column.header !== '' ? name : undefined;
    column.dimension ??= splits.get(column)?.dimension;
  }
}

function isSummary(name: string, { columns }: Layout): boolean {
  if (words.namesSummary(name)) return true;
  // Max is also a person, and a model.
  if (words.namesExtreme(name))
    return words.namesHuman(name) || columns.filter(({ header }) => words.namesExtreme(header)).length > 1;
  return words.namesCheck(name) && !words.namesHuman(name) && !isGold(name) && checksAnother(name, columns);
}

/** `judge_correct` beside `judge_label` and `gold`, but not beside `human_correct`, where it is the score. */
function checksAnother(name: string, columns: Planned[]): boolean {
  const people = columns.filter(({ header }) => isGold(header) || words.namesHuman(header));
  const judges = columns.filter(
    ({ header }) => header !== name && (words.namesJudge(header) || words.namesModel(header)),
  );
  return (
    people.length > 0 &&
    !people.some(({ header }) => words.namesCheck(header)) &&
    judges.some(({ header }) => !words.namesCheck(header))
  );
}

/** A row per rater: one column of scores, or one per dimension, and perhaps the gold or a person's score beside it. */
function pickBesideRaterColumn(
  layout: Layout,
  { rubric }: Reading,
  open: Planned[],
  splits: Map<Planned, Split>,
): Planned[] {
  const sided = open.filter((column) => sideNamed(splits.get(column)?.rater ?? column.header));
  const rest = open.filter((column) => !sided.includes(column));
  if (layout.columns.some(({ role, chosenBy }) => role === 'score' && chosenBy === 'glob')) return sided;
  const byDimension = rest.filter((column) => splits.has(column));
  const bare = rest
    .filter(isBareScore)
    .sort((a, b) => Number(b.filled > 0) - Number(a.filled > 0) || rankOfName(a.header) - rankOfName(b.header));
  if (rubric && byDimension.length > 0) return [...sided, ...byDimension];
  if (bare.length > 0) return [...sided, ...byDimension, bare[0]!];
  if (sided.some(({ header }) => words.isPlainRaterName(header) && !isGold(header)) && layout.as === 'human')
    return sided;

  const key = keyColumn(layout);
  const isItemField = (column: Planned): boolean => {
    if (!key || splits.has(column)) return false;
    const { same, different } = sameness(key.codes, column);
    return different === 0 && same >= (profileOf(column).kind === 'words' ? 1 : 5);
  };
  const varying = rest.filter(
    (column) =>
      !isItemField(column) && (splits.has(column) || sameness(columnFor(layout, 'rater')!.codes, column).different > 0),
  );
  const filled = (varying.length > 0 ? varying : rest).filter(
    (column) => profileOf(column).kind !== 'words' || column.filled > layout.sheet.length / 2,
  );
  const final = layout.columns.filter(({ leftOut }) => leftOut === 'summary');
  if (filled.length === 0 && sided.length === 0 && final.length === 1) {
    Object.assign(final[0]!, { role: undefined, leftOut: undefined });
    return final;
  }
  for (const column of filled) if (!splits.has(column)) splits.set(column, { rater: '', dimension: column.header });
  return [...sided, ...filled];
}

function pickInWideSheet(
  layout: Layout,
  reading: Reading,
  open: Planned[],
  splits: Map<Planned, Split>,
  isCertain: (column: Planned) => boolean,
): Planned[] {
  const { rubric } = reading;
  const chosen = scoreColumns(layout);
  const nameOf = (column: Planned): string => splits.get(column)?.rater ?? column.header;
  const sideOf = (column: Planned): string | undefined => (column.chosenBy ? column.role : sideNamed(nameOf(column)));
  const anchors = [
    ...chosen,
    ...open.filter((column) => isCertain(column) || isBareScore(column) || splits.has(column)),
  ];
  const seeds = anchors.filter((column) => profileOf(column).kind !== 'empty');
  let alike = open;
  if (!rubric) {
    const cluster = seeds.length > 0 ? seeds : largestCluster(open, layout.as === 'auto' ? 2 : 1);
    const unlike = new Set(open.filter((column) => !anchors.includes(column) && !cluster.includes(column)));
    alike = open.filter(
      (column) => !unlike.has(column) || (seeds.length > 0 && seeds.some((seed) => sharesScale(column, seed))),
    );
  }

  const named = [...chosen.filter(({ chosenBy }) => chosenBy === 'glob'), ...alike];
  const has = (side: string): boolean => named.some((column) => sideOf(column) === side);
  const comparing =
    layout.as === 'sheet' || layout.as === 'judges' || (layout.as === 'auto' && (has('human') || has('gold')));
  const closed = has('score') || (comparing ? has('judge') : has('human'));
  const oneRatersOwn =
    alike.some((column) => isBareScore(column) || nameOf(column) === '') &&
    (layout.as === 'judges' || (layout.as === 'human' && ratingLayouts(reading).length > 1));
  return alike.filter((column) => {
    const split = splits.get(column);
    const pairsWithNamed =
      split !== undefined && named.some((other) => sideOf(other) && splits.get(other)?.dimension === split.dimension);
    const isOwn = isBareScore(column) || split?.rater === '';
    const isModel = words.namesModel(nameOf(column));
    if (sideOf(column) || (pairsWithNamed && (isOwn || comparing)) || (comparing && isModel && !has('score')))
      return true;
    if (!closed && (isOwn || split || !oneRatersOwn)) return true;
    leaveOut(column, 'unnamed');
    return false;
  });
}

const LIKELIER: Profile['kind'][] = ['upTo10', 'yesNo', 'words', 'fraction', 'upTo100'];

/** The most columns that look like one scale. */
function largestCluster(columns: Planned[], atLeast: number): Planned[] {
  const likelier = (a: Planned, b: Planned): number =>
    LIKELIER.indexOf(profileOf(a).kind) - LIKELIER.indexOf(profileOf(b).kind);
  let best: Planned[] = [];
  for (const seed of columns.slice(0, 50).sort(likelier)) {
    const cluster = columns.filter((column) => column === seed || sharesScale(column, seed));
    if (cluster.length > best.length) best = cluster;
  }
  return best.length >= atLeast ? best : [];
}
