import { distinctCount, shareOf } from '../../platform/formats/sheet.ts';
import type { Attempt } from '../attempt.ts';
import { clashes, groupsRows, isMeasurement } from '../guess/crossings.ts';
import { MOST_DIMENSION_NAMES } from '../guess/named-roles.ts';
import { holdsLabels, isFull, mayBeLevels, repeats, sharesScale } from '../guess/profile.ts';
import { suggestsJudge } from '../guess/raters.ts';
import * as words from '../guess/vocabulary.ts';
import { columnFor, holdsScores, keyColumn, type Planned, scoreColumns } from '../ratings/layout.ts';
import { evidenceOf } from './evidence.ts';
import { type Challenge, type Check, needsPairs, type Rival, withRole } from './rival.ts';

/** JSON may hold its ratings in another list than the one that was read. */
export function otherList(file: string, lists: string[], { result, reading, step }: Attempt): Challenge | undefined {
  const layout = reading.layouts.find(({ sheet }) => sheet.file === file);
  if (lists.length === 0 || (layout && (layout.as === 'items' || layout.columnsAre || step === 'opening')))
    return undefined;
  // Numbered keys in the middle of a path, as in `questions.0.human`, stand for items rather than raters.
  const isNested = layout && scoreColumns(layout).some(({ header }) => /\.\d+\./.test(header));
  if (
    result
      ? !isNested && !(needsPairs(reading) && evidenceOf(result.table).paired === 0)
      : layout && step !== 'columns' && !isNested
  )
    return undefined;
  return {
    // A broken conversation is mended in the file. Its messages are no items.
    rivals: lists.flatMap((list) => (step === 'opening' && /\bmessages$/.test(list) ? [] : { layout: { list } })),
    asRead: { layout: { columnsAre: isNested ? 'raters' : 'dimensions' } },
    problem: {
      en: 'its scores may be in a list further inside.',
      pt: 'as notas podem estar em uma lista mais interna.',
    },
    judge: (rival, first) =>
      !first || (rival.paired > 0.5 && (isNested || rival.byChance.length === 0)) ? 'ask' : 'drop',
  };
}

/** Where ratings conflict by the dozen, a column tells them apart: as another item, rater or question. */
const tellRowsApart: Check = (layout, { step }) => {
  const [key, rater, dimension] = [keyColumn(layout), columnFor(layout, 'rater'), columnFor(layout, 'dimension')];
  if (step !== 'conflicts' || !key) return undefined;
  if (layout.original) {
    const ids = layout.original.columns.filter(
      (column) => words.namesId(column.header) && !repeats(column) && isFull(column),
    );
    return { rivals: ids.map((column) => ({ settings: withRole('rater', column) })) };
  }
  const before = clashes(key, rater, dimension);
  const holders = (wanted: string): Planned[] => layout.columns.filter(({ role }) => role === wanted);
  const apart = layout.columns.filter(
    (column) =>
      !column.chosenBy &&
      (holdsScores(column) ? column.guessed : !['id', 'rater', 'dimension', 'note', 'reply'].includes(column.role!)) &&
      groupsRows(column) &&
      distinctCount(column) <= column.filled / 2 &&
      clashes(key, rater, dimension, column) < before / 2,
  );
  const rivals = apart.flatMap((column): (Rival | false)[] => {
    const [isSystem, isPerson] = [words.namesSystem(column.header), words.namesRowsRater(column.header)];
    const ofJudges = layout.as === 'judges' || words.namesJudge(rater?.header ?? '');
    return [
      isSystem && !columnFor(layout, 'generator')
        ? { settings: withRole('generator', column), isNamed: true }
        : !isPerson && { settings: withRole('id', ...new Set([...holders('id'), ...(key.role ? [key] : []), column])) },
      !dimension &&
        !isPerson &&
        distinctCount(column) <= MOST_DIMENSION_NAMES && { settings: withRole('dimension', column) },
      isPerson && { settings: withRole('rater', column), isNamed: true },
      Boolean(rater) && { settings: withRole('rater', ...holders('rater'), column), isNamed: ofJudges && !isSystem },
    ];
  });
  return { rivals: rivals.filter((rival) => rival !== false) };
};

/** Where no column was taken for scores, or one side of a comparison is missing: those that hold labels. */
const otherScores: Check = (layout, { step }) => {
  if (step !== 'columns' || layout.as === 'items' || layout.sheet.fixedRoles) return undefined;
  const scores = scoreColumns(layout);
  const labels = layout.columns.filter(
    (column) =>
      !column.chosenBy &&
      holdsLabels(column) &&
      distinctCount(column) > 1 &&
      !['id', 'rater', 'dimension'].includes(column.role!) &&
      column.leftOut !== 'counter' &&
      !words.namesMeasure(column.header) &&
      !words.namesId(column.header),
  );
  const unused = labels.filter((column) => !holdsScores(column));
  const alike = (column: Planned): Planned[] =>
    labels.filter((other) => other !== column && sharesScale(other, column));
  if (layout.as !== 'sheet') {
    const rivals = unused.map((column) => ({
      settings: withRole('score', column, ...(columnFor(layout, 'rater') ? [] : alike(column))),
      isNamed: mayBeLevels(column),
    }));
    // In a person's file, columns named after models hold that person's scores of them.
    const namesModels = !layout.columnsAre && layout.columns.some(({ leftOut }) => leftOut === 'otherSide');
    const areDimensions = namesModels ? [{ layout: { columnsAre: 'dimensions' as const } }] : [];
    return { rivals: scores.length > 0 ? [] : [...areDimensions, ...rivals] };
  }
  if (scores.some(({ role }) => role === 'gold' || role === 'human')) {
    const judges = unused.filter((column) => scores.some((other) => sharesScale(column, other)));
    return {
      rivals: judges.map((column) => ({ settings: withRole('judge', column), isNamed: column.role === 'response' })),
    };
  }
  const people = scores.filter(({ header, chosenBy }) => !chosenBy && !suggestsJudge(header));
  if (people.length > 1 && people.length < scores.length)
    return { rivals: [{ settings: withRole('human', ...people) }] };
  // `expected` and `actual` are usually texts for people to rate, so only the user can say that they are scores.
  const rivals = labels
    .filter((column) => alike(column).length > 0)
    .map((column) => ({
      settings: [
        ...withRole('gold', column),
        ...(alike(column).some(holdsScores) ? [] : withRole('judge', ...alike(column))),
      ],
      isNamed:
        column.role === 'expected' ||
        column.leftOut === 'summary' ||
        (!words.namesRater(column.header) &&
          !words.namesPrediction(column.header) &&
          !unused.some(({ role }) => role === 'expected')),
    }));
  return { rivals: rivals.filter(({ isNamed }) => isNamed || rivals.every((other) => !other.isNamed)) };
};

/** Where nothing joins: a column that holds the ids of another sheet. */
const sharedIds: Check = (layout, { step, reading }) => {
  if (step !== 'joins' && (step !== 'columns' || keyColumn(layout))) return undefined;
  const others = reading.layouts.filter((other) => other !== layout);
  const holders = layout.columns.filter((column) => {
    if (
      column.chosenBy ||
      column === keyColumn(layout) ||
      !['field', 'ignore', 'response', 'case'].includes(column.role!) ||
      !isFull(column) ||
      isMeasurement(column)
    )
      return false;
    const twins = others.flatMap((other) => [
      keyColumn(other),
      other.columns.find(({ header }) => header === column.header),
    ]);
    return twins.some((twin) => {
      if (!twin || distinctCount(twin) < distinctCount(keyColumn(layout) ?? column) / 10) return false;
      const known = new Set(twin.values);
      return (
        shareOf(column, (cell) => known.has(cell)) * distinctCount(column) >
        Math.min(distinctCount(column), distinctCount(twin)) / 2
      );
    });
  });
  const id = columnFor(layout, 'id');
  const rivals = holders
    .filter((column) => !id || distinctCount(column) >= distinctCount(id) * 0.9)
    .map((column) => ({
      settings: id && column.role === 'response' ? withRole('ignore', id) : withRole('id', column),
    }));
  return { rivals };
};

/** Tabs that cannot be read together, such as two rounds by the same people. */
const oneTab: Check = ({ sheet: { tab, file }, tabIsStated }, { step, reading }) => {
  const tabs = reading.layouts.filter(({ sheet }) => sheet.file === file).map(({ sheet }) => sheet.tab!);
  if (tab === undefined || tabIsStated || tabs.length < 2 || step === 'scores') return undefined;
  return {
    rivals: tabs.map((name) => ({ layout: { tabs: [name] } })),
    judge: ({ paired }) => (paired > 0 || !needsPairs(reading) ? 'ask' : 'drop'),
  };
};

/** Every other remedy would lose the first row of a sheet that has no header. */
export const noHeader: Check = () => ({ rivals: [{ layout: { headerRow: 0 } }] });

/** Tried only where the first reading fails. */
export const REMEDIES = [tellRowsApart, otherScores, sharedIds, oneTab];
