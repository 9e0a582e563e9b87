import type { ColumnRole } from '../../domain/columns.ts';
import { distinctCount, shareOf } from '../formats/sheet.ts';
import { headerKey, rankOfName, roleNamed } from '../headers.ts';
import { isNotRated } from './cells.ts';
import { DETAILS, isDetail } from './details.ts';
import { rubricDimensionNamed } from './dimension-names.ts';
import {
  columnFor,
  hasText,
  keyColumn,
  type Layout,
  leaveOut,
  type Planned,
  type Reading,
  undecided,
} from './layout.ts';
import { averageLength, countsRows, profileOf, repeats, sameness, sharesScale } from './profile.ts';
import { levelShare } from './score-columns.ts';
import * as words from './vocabulary.ts';

const ITEM_ROLES: ColumnRole[] = ['input', 'response', 'expected', 'context', 'risk', 'category', 'run', 'split'];
const RATING_ROLES: ColumnRole[] = ['dimension', 'outcome', 'reason', 'blind', 'rubric_version', 'kind', 'judge_model'];

/** Gives a role to each column that describes the item, or says whose row it is. Scores come later. */
export function assignNamedRoles(layout: Layout, reading: Reading): void {
  const named = (role: ColumnRole): Planned[] =>
    undecided(layout)
      .filter((column) => roleNamed(column.header) === role && !isDimensionColumn(column, reading))
      .sort((a, b) => Number(b.filled > 0) - Number(a.filled > 0) || rankOfName(a.header) - rankOfName(b.header));
  const give = (role: ColumnRole, column: Planned | undefined): void => {
    if (column && !columnFor(layout, role)) column.role = role;
  };

  for (const role of [...ITEM_ROLES, ...RATING_ROLES]) {
    give(
      role,
      named(role).find((column) => fitsRole(column, role)),
    );
  }
  give(
    'input',
    named('response').find(({ header }) => /^texto?$/.test(headerKey(header))),
  );
  const hasRaterColumn = Boolean(columnFor(layout, 'rater')) || named('rater').length > 0;
  give('id', chooseId(layout, named('id'), hasRaterColumn));
  if (!columnFor(layout, 'response')) give('response', guessResponse(layout, hasRaterColumn));
  give('id', guessId(layout, hasRaterColumn));
  if (columnFor(layout, 'id')) give('case', [...named('id').filter(isCaseId), ...named('case')][0]);

  give(
    'rater',
    named('rater').find((column) => listsRaters(column, layout)),
  );
  const [model] = named('generator').filter((column) => !holdsOwnScores(column, layout));
  if (model && !columnFor(layout, 'rater') && modelIsRater(model, layout, reading)) give('rater', model);
  else give('generator', model);
  give('rater', guessRater(layout));

  for (const column of undecided(layout)) if (isCounter(column, layout)) leaveOut(column, 'counter');
}

const isCaseId = ({ header }: Planned): boolean => /^(caseid|iddocaso)$/.test(headerKey(header));

/** A rubric may call a dimension `risk` or `category`. */
function isDimensionColumn(column: Planned, { rubric }: Reading): boolean {
  const dimension = rubric && rubricDimensionNamed(rubric, column.header);
  return dimension !== undefined && levelShare(column, dimension, true) > 0.5;
}

function fitsRole(column: Planned, role: ColumnRole): boolean {
  if (role === 'dimension') return column.filled > 0 && averageLength(column) < 100;
  if (!isDetail(role) || column.filled === 0) return true;
  return shareOf(column, (cell) => isNotRated(cell) || DETAILS[role].read(cell) !== undefined) > 0.9;
}

/** In a long file, an `id` that never repeats beside an `item_id` that does is the rating's own number. */
function chooseId(layout: Layout, named: Planned[], hasRaterColumn: boolean): Planned | undefined {
  const [first] = named;
  if (!first?.filled) return undefined;
  if (!hasRaterColumn || repeats(first) || headerKey(first.header) !== 'id') return first;
  const raters = layout.columns.find(({ header }) => roleNamed(header) === 'rater');
  const repeating = [...named, ...otherIds(layout)].find(repeats);
  const response = columnFor(layout, 'response');
  if (!repeating || !raters || distinctCount(raters) < 2) return first;
  // Each rater must have rated each of them about once, or they are groups of items.
  const pairs = new Set(
    Array.from(raters.codes, (code, row) => code * repeating.values.length + repeating.codes[row]!),
  );
  const dimensions = columnFor(layout, 'dimension');
  const once = pairs.size * (dimensions ? distinctCount(dimensions) : 1) >= layout.sheet.length * 0.9;
  if (!once || (response && sameness(repeating.codes, response).different > 0)) return first;
  first.role = 'ignore';
  return repeating;
}

const otherIds = (layout: Layout): Planned[] =>
  undecided(layout).filter(
    ({ header, filled }) =>
      filled > 0 &&
      words.namesId(header) &&
      !words.namesHuman(header) &&
      !words.namesJudge(header) &&
      !words.namesPerson(header),
  );

/** An id under another name: `sample_id`, or failing that and any text, a first column that could be nothing else. */
function guessId(layout: Layout, hasRaterColumn: boolean): Planned | undefined {
  const full = ({ filled }: Planned): boolean => filled >= layout.sheet.length * 0.9;
  const candidates = otherIds(layout)
    .filter(
      (column) =>
        full(column) &&
        (profileOf(column).kind !== 'upTo10' ||
          /\bid\b/.test(words.phraseOf(column.header)) ||
          !repeats(column) ||
          !hasRaterColumn),
    )
    .sort((a, b) => distinctCount(b) - distinctCount(a));
  const text = keyColumn(layout);
  if (text)
    return candidates.find(
      (column) => sameness(column.codes, text).different === 0 && (hasRaterColumn || !repeats(column)),
    );
  if (candidates.length > 0) return candidates[0];
  const free = undecided(layout).filter(
    (column) =>
      full(column) &&
      !words.namesRater(column.header) &&
      !words.namesDimension(column.header) &&
      !/time|hora|date|data/.test(headerKey(column.header)) &&
      [undefined, 'case'].includes(roleNamed(column.header)),
  );
  const [first, second] = free.filter((column) => layout.columns.indexOf(column) < (hasRaterColumn ? 3 : 2));
  if (hasRaterColumn) {
    const lookLikeIds = (column?: Planned): boolean =>
      column !== undefined &&
      repeats(column) &&
      (column === layout.columns[0] || !['yesNo', 'upTo10'].includes(profileOf(column).kind));
    return [first, second].find(lookLikeIds);
  }
  const isKey = (column?: Planned): boolean =>
    column !== undefined && !repeats(column) && (profileOf(column).kind === 'other' || isCounter(column, layout));
  return [first, second].filter(isKey).sort((a, b) => Number(countsRows(a!)) - Number(countsRows(b!)))[0];
}

/** The text under review, under a name that we do not list. */
function guessResponse(layout: Layout, hasRaterColumn: boolean): Planned | undefined {
  const id = columnFor(layout, 'id');
  const texts = undecided(layout).filter(
    (column) =>
      !words.namesRemark(column.header) &&
      !words.namesJudge(column.header) &&
      !words.namesHuman(column.header) &&
      !words.namesGold(column.header) &&
      roleNamed(column.header) === undefined &&
      column.filled >= layout.sheet.length * 0.9 &&
      (words.namesResponse(column.header)
        ? averageLength(column) > 12
        : !hasText(layout) && averageLength(column) > 30) &&
      shareOf(column, (cell) => cell.trim().includes(' ')) > 0.5 &&
      (hasRaterColumn || distinctCount(column) > column.filled / 2) &&
      !(id && hasRaterColumn && sameness(id.codes, column).different > 0),
  );
  return (
    texts.find(({ header }) => words.namesResponse(header)) ??
    texts.sort((a, b) => averageLength(b) - averageLength(a))[0]
  );
}

/** In `id,human,judge`, the column `judge` holds scores rather than names. */
function holdsOwnScores(column: Planned, layout: Layout): boolean {
  const others = layout.columns.filter(
    (other) =>
      other !== column &&
      (other.chosenBy ? ['gold', 'human'].includes(other.role!) : !other.role) &&
      (other.chosenBy || words.namesRater(other.header) || roleNamed(other.header) === 'score'),
  );
  const key = keyColumn(layout);
  const hasScoreColumn = others.some(({ header }) => roleNamed(header) === 'score' && !words.namesHuman(header));
  if (hasScoreColumn && ((key && repeats(key)) || distinctCount(column) === 1)) return false;
  const numeric = ['yesNo', 'fraction', 'upTo10', 'upTo100'].includes(profileOf(column).kind);
  if (numeric && others.length === 0) return key !== undefined && !repeats(key) && undecided(layout).length === 1;
  return others.some((other) => sharesScale(column, other) || (numeric && words.namesRater(other.header)));
}

function listsRaters(column: Planned, layout: Layout): boolean {
  if (column.filled === 0) return false;
  if (/(id|name)$|^(id|nome)/.test(headerKey(column.header))) return !besideOwnScores(column, layout);
  return !holdsOwnScores(column, layout) && !besideOwnScores(column, layout);
}

/** In `id,reviewer,human_label,judge_label`, a row per item, the reviewer is only a fact about the item. */
function besideOwnScores(column: Planned, layout: Layout): boolean {
  const key = keyColumn(layout);
  if (layout.as !== 'sheet' || (key && repeats(key)) || words.namesJudge(column.header)) return false;
  return column.filled < layout.sheet.length;
}

/** `model` names the rater in a long file of ratings, and the generator elsewhere. */
function modelIsRater(model: Planned, layout: Layout, { rubric }: Reading): boolean {
  if (layout.as === 'items' || /^ge/.test(headerKey(model.header))) return false;
  const rest = undecided(layout).filter((column) => column !== model);
  const isScore = ({ header }: Planned): boolean =>
    !words.namesHuman(header) &&
    !words.namesGold(header) &&
    (roleNamed(header) === 'score' ||
      words.namesDimension(header) ||
      Boolean(rubric && rubricDimensionNamed(rubric, header)));
  if (layout.as !== 'judges' && !rest.some(isScore) && !columnFor(layout, 'score')) return false;
  if (
    rest.filter(({ header }) => words.namesJudge(header) && words.isPlainRaterName(header)).length >
    (layout.as === 'judges' ? 1 : 0)
  )
    return false;
  const [key, response] = [keyColumn(layout), columnFor(layout, 'response')];
  if (!key || (response && sameness(key.codes, response).different > 0)) return false;
  if (sameness(key.codes, model).different > 0) return true;
  return layout.as !== 'human' && (distinctCount(model) === 1 || (layout.as === 'judges' && !response));
}

/** A form's "What is your name?" or e-mail column, where items repeat. */
function guessRater(layout: Layout): Planned | undefined {
  const key = keyColumn(layout);
  if (layout.as === 'items' || !key || columnFor(layout, 'rater') || !repeats(key)) return undefined;
  return undecided(layout).find((column) => {
    const { header } = column;
    if (!words.namesPerson(header) && !(words.namesHuman(header) && !words.isPlainRaterName(header))) return false;
    if (words.namesRemark(header) || column.filled < layout.sheet.length * 0.9 || !repeats(column)) return false;
    const numbered = !['words', 'other'].includes(profileOf(column).kind);
    return (!numbered || words.namesId(header)) && sameness(key.codes, column).different > 0;
  });
}

/** In a sheet of five rows, a rater may happen to give 1, 2, 3, 4 and 5. */
function isCounter(column: Planned, layout: Layout): boolean {
  const first = column === layout.columns[0];
  if (words.namesCounter(column.header) && (first || column.header !== ''))
    return !repeats(column) || /^\W*$/.test(column.header);
  return !words.namesRater(column.header) && (first || layout.sheet.length > 5) && countsRows(column);
}
