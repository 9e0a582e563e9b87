import { beforeEach, describe, expect, test } from 'vitest';
import { datasetHealth } from '../../server/data/health.ts';
import { itemDetail, revealRatings } from '../../server/data/item-detail.ts';
import { matchItems, tableRows, tableSetup } from '../../server/data/item-table.ts';
import { exportSelection, makeCases, makeExamples, sendToReview, takeBack } from '../../server/data/selection.ts';
import {
  betraysScores,
  ITEM_KINDS,
  type ItemFilter,
  type ItemKind,
  JUDGE_WORK_KINDS,
} from '../../server/domain/item-filter.ts';
import { rubricUsage } from '../../server/projects/rubric-versions.ts';
import { itemNumber } from '../../server/projects/store/items.ts';
import { loadTable } from '../../server/projects/store/rating-table.ts';
import { wasShown } from '../../server/projects/store/ratings.ts';
import { listCases } from '../../server/releases/store/regression-cases.ts';
import { analyseResults } from '../../server/reports/analysis/results.ts';
import { listDisputes } from '../../server/reviewing/dispute-queue.ts';
import { nextItem } from '../../server/reviewing/next.ts';
import { TABLE_SAMPLE } from '../support/item-table.ts';
import { reviewingProject } from '../support/reviewing.ts';
import { seedBatch, seedProject } from '../support/seed.ts';
import { ownerOf, sheetProject } from '../support/sheet-project.ts';

let project: ReturnType<typeof reviewingProject>;
let p: ReturnType<typeof ownerOf>;

beforeEach(() => {
  project = reviewingProject({ ...TABLE_SAMPLE, settings: { reviewersPerItem: 2, countImported: true } });
  p = ownerOf(project.db, project.project.slug);
});

const numbers = (ids: string) => [...ids].map((id) => itemNumber(project.db, project.project.id, id));
const ids = (filter: ItemFilter) =>
  matchItems(p.actor, filter)
    .items.map((number) => 'abcdefgh'[numbers('abcdefgh').indexOf(number)])
    .join('');
const results = () => analyseResults(loadTable(project.db, project.project.id).table, { judge: 'bot' }).dimensions[0];

// Gold is the median: a 5, b 2, c 5, e 1, h 3. The two reviewers of d are split, and nobody has reviewed f or g.
const KINDS: Partial<Record<ItemKind, string>> = {
  disputed: 'cdh',
  open: 'cdh',
  unsettled: 'd',
  settled: '',
  shared: 'abcdh',
  sampled: 'abcdeh',
  'has-gold': 'abceh',
  'not-applicable': '',
  unscored: 'fg',
  failing: 'beh',
  passing: 'ac',
  'judge-fails': 'cdfh',
  'judge-passes': 'ab',
  judged: 'abcdfh',
  checked: 'abcdeh',
  measured: 'abceh',
  mistake: 'bch',
  missed: 'b',
  'false-alarm': 'c',
  invalid: 'e',
  caught: 'h',
  passed: 'a',
  unjudged: 'g',
  unreviewed: 'fg',
  reviewed: 'abcdeh',
  waiting: '',
  requested: '',
  complete: 'abcdh',
  unassignable: '',
  duplicate: 'g',
  'earlier-gold': '',
  commented: 'd',
  example: '',
};

describe('filters', () => {
  test('every kind of item', () => {
    // Those of spot checks and improving need a history, which test/browser/loop.test.ts gives them.
    const kinds = ITEM_KINDS.filter((kind) => !JUDGE_WORK_KINDS.includes(kind));
    expect(Object.fromEntries(kinds.map((show) => [show, ids({ show })]))).toEqual(KINDS);
  });

  test.each<[ItemFilter, string]>([
    [{ show: 'failing', judge: 'bot' }, 'bdefh'],
    [{ show: 'failing', judge: 'bot', field: 'area', value: 'roads' }, 'de'],
    [{ show: 'measured', judge: 'bot', gold: '5', judgeScore: '2' }, 'c'],
    [{ show: 'unjudged', judge: 'a judge with no scores yet' }, 'abcdefgh'],
    [{ score: '4' }, 'cd'],
    [{ score: '4', reviewer: 'reviewer 2' }, 'd'],
    [{ reviewer: 'Reviewer 3' }, 'ch'],
    [{ show: 'commented', reviewer: 'Reviewer 1' }, ''],
    [{ category: 'edge' }, 'a'],
    [{ category: '' }, 'bcdefgh'],
    [{ like: 'g' }, 'cg'],
    [{ search: 'PREVISAO health' }, 'f'],
    [{ search: 'bridge', show: 'reviewed' }, 'c'],
    [{ sort: 'gold' }, 'ebhacdfg'],
    [{ sort: 'gold', order: 'desc' }, 'achbedfg'],
    [{ sort: 'people' }, 'ebhdcafg'],
    [{ sort: 'spread', order: 'desc' }, 'dhcabefg'],
    [{ sort: 'judge:bot' }, 'fchdbaeg'],
    [{ sort: 'text' }, 'bfhecgad'],
  ])('%j', (filter, expected) => expect(ids(filter)).toBe(expected));

  test('an unknown dimension or field is named', () => {
    expect(() => ids({ dimension: 'tone' })).toThrow('no dimension "tone"');
    expect(() => ids({ field: 'city', value: 'x' })).toThrow('No item has a field "city"');
  });

  test('they follow a decision, and count as Disputes, Results and Dataset health do', () => {
    p.decide('d', 4, 'It says enough.');
    p.decide('h', null, 'Not a notice.');
    const kinds = ['open', 'settled', 'not-applicable', 'mistake'] as const;
    expect(kinds.map((show) => ids({ show }))).toEqual(['c', 'dh', 'h', 'bcd']);
    expect(listDisputes(p.actor, { queue: 'open', page: 1 }).items).toEqual({ open: 1, unsettled: 0, decided: 2 });
    expect([ids({ show: 'failing', judge: 'bot' }), results().failing]).toEqual(['befh', 4]);
    const byLevel = datasetHealth(p.actor).dimensions[0].levels.map(({ items }) => items);
    expect([byLevel, [...'12345'].map((gold) => ids({ gold }))]).toEqual([
      [1, 1, 0, 1, 2],
      ['e', 'b', '', 'd', 'ac'],
    ]);
  });

  test('with two dimensions, the parts of a filter hold on the same one; and a bin holds its lower edge', () => {
    const dimensions = ['tone', 'facts'].map((id) => ({ id, scale: 'interval', min: 0, max: 100 }));
    const rating = (dimension: string, rater: string, score: number) => ({ id: 'a', dimension, rater, score });
    const ratings = [
      rating('tone', 'r1', 10),
      { ...rating('tone', 'r2', 30), remark: 'Curt.' },
      rating('facts', 'r1', 90),
    ];
    const two = seedProject(project.db, `two-${project.project.id}`, { rubric: { name: 'two', dimensions }, ratings });
    const filters: ItemFilter[] = [
      { show: 'disputed', gold: '20' },
      { show: 'disputed', gold: '90' },
      { gold: '20–30' },
      { gold: '10–20' },
      { show: 'commented', dimension: 'tone' },
      { show: 'commented', dimension: 'facts' },
    ];
    expect(filters.map((filter) => matchItems(two, filter).items.length)).toEqual([1, 0, 1, 0, 1, 0]);
  });
});

test('a score that was revised is one score, before and after a change of levels sets it aside', () => {
  seedBatch(project, { ratings: [{ id: 'a', rater: 'Reviewer 1', score: 4 }] });
  // The sample has 13 scores of people and 7 replies of the judge.
  expect(rubricUsage(p.actor)).toEqual([{ id: 'quality', ratings: 20 }]);
  p.publish({ name: 'two', dimensions: [{ id: 'quality', scale: 'ordinal', levels: [{ value: 1 }, { value: 2 }] }] });
  expect(loadTable(project.db, project.project.id).outdated).toEqual([
    { dimension: 'quality', version: 1, ratings: 20 },
  ]);
});

describe('blindness', () => {
  const rows = (items: string, scores: boolean) => tableRows(p.actor, { items: numbers(items).join(), scores }).rows;
  const seen = () => [...'abcdefgh'].filter((id) => wasShown(project.db, numbers(id)[0], p.actor.user.id)).join('');

  test('ends only on the items whose scores were sent, and not on those that have none', async () => {
    expect(rows('cf', false)).toMatchObject([{ people: 3, judges: 1 }, { people: 0 }]);
    expect(JSON.stringify([rows('cf', false), itemDetail(p.actor, 'c')])).not.toMatch(/scores|value|My view/);
    expect([seen(), tableSetup(p.actor).toScore]).toEqual(['', true]);
    const [{ scores }] = rows('cefg', true);
    expect(scores).toMatchObject([
      {
        people: [{ value: 4 }, { value: 5 }, { value: 5 }],
        gold: { value: 5, fails: false },
        judges: [{ value: 2, fails: true, differs: true }],
      },
    ]);
    revealRatings(p.actor, 'a');
    expect(seen()).toBe('acef');
    rows('bdh', true);
    expect((await nextItem(p.actor)).item.id).toBe('g');
    p.review('Owner', 'g', 4);
    expect(tableSetup(p.actor).toScore).toBe(false);
  });

  test('a filter that is called harmless gives the same items whatever the scores are', () => {
    const harmless = [
      ...ITEM_KINDS.map((show) => ({ show })),
      ...['id', 'text', 'people', 'spread', 'gold', 'judge:bot'].map((sort) => ({ sort })),
      ...['score', 'gold', 'judgeScore'].map((part) => ({ [part]: '5' })),
    ].filter((filter) => !betraysScores(filter));
    const before = harmless.map(ids);
    seedBatch(project, { ratings: TABLE_SAMPLE.ratings.map((rating) => ({ ...rating, score: 3, outcome: 'scored' })) });
    expect([ids({ gold: '3' }), harmless.length]).toEqual(['abcdeh', 15]);
    expect(harmless.map(ids)).toEqual(before);
  });
});

describe('a selection', () => {
  test('sent to review gets gold, and stays out of the verdict and the estimates', async () => {
    const { sample, peoplePassRate, correctedPassRate } = results();
    expect(sendToReview(p.actor, numbers('f'))).toEqual({ sent: 1, stuck: 0, waiting: 0, unfit: 0 });
    expect(sendToReview(p.actor, numbers('fg'))).toMatchObject({ sent: 1, waiting: 1 });
    expect(takeBack(p.actor, numbers('ag'))).toEqual({ withdrawn: 1 });
    expect(ids({ show: 'waiting' })).toBe('f');
    expect(await project.reviewer('Reviewer 4').work(1, () => 1)).toEqual(['f']);
    expect([ids({ show: 'waiting' }), ids({ gold: '1' }), ids({ show: 'measured' })]).toEqual(['', 'ef', 'abceh']);
    expect(results()).toMatchObject({ sample, peoplePassRate, correctedPassRate, selected: 1 });
  });

  test('becomes worked examples in one version, all or none, and leaves the verdict', () => {
    const example = (item: string, value: number) => ({ item, value, reason: `Why ${item}.`, replaces: null });
    sendToReview(p.actor, numbers('fg'));
    const make = (...examples) => makeExamples(p.actor, { dimension: 'quality', rubricVersion: 1, examples }, 'en');
    expect(() => make(example('b', 2), example('f', 9))).toThrow('not on the scale');
    expect([p.examples(), ids({ show: 'settled' })]).toEqual([[], '']);
    for (const _twice of [1, 2]) expect(make(example('b', 2), example('f', 1))).toEqual({ version: 2 });
    expect(p.examples()).toMatchObject([
      { item: 'f', why: 'Why f.' },
      { item: 'b', response: 'Attendance is subject to prior scheduling.' },
    ]);
    expect([ids({ show: 'example' }), ids({ show: 'measured' })]).toEqual(['bf', 'aceh']);
    expect([ids({ show: 'waiting' }), ids({ show: 'requested' })]).toEqual(['g', 'g']);
    expect(sendToReview(p.actor, numbers('b'))).toMatchObject({ sent: 0, unfit: 1 });
  });

  test('becomes regression cases, which go when their item is erased', async () => {
    expect(makeCases(p.actor, { items: numbers('ab') })).toEqual({ added: 1, known: 0, lacking: numbers('b') });
    expect(makeCases(p.actor, { items: numbers('b'), expected: 'Book first.' })).toMatchObject({ added: 1 });
    expect(makeCases(p.actor, { items: numbers('ab') })).toEqual({ added: 0, known: 2, lacking: [] });
    await p.erase('a');
    expect(listCases(project.db, project.project.id)).toMatchObject([{ id: 'b', expected: 'Book first.' }]);
  });

  test('is exported alone, and never reaches into another project', async () => {
    const other = reviewingProject({ items: [{ id: 'z', response: 'Elsewhere.' }] });
    const items = [...numbers('de'), itemNumber(other.db, other.project.id, 'z')];
    const file = await exportSelection(p.actor, { items, what: 'human', format: 'csv', pseudonymise: true });
    const lines = String(Buffer.from(file)).trim().split('\n').slice(1);
    expect(lines.map((line) => line.split(',').slice(0, 4).join())).toEqual([
      'd,reviewer_1,quality,2',
      'd,reviewer_2,quality,4',
      'e,reviewer_1,quality,1',
    ]);
    const none = { items: numbers('fg'), what: 'human', format: 'csv', pseudonymise: false } as const;
    expect(() => exportSelection(p.actor, none)).toThrow('no such scores');
    expect(tableRows(p.actor, { items: items.join(), scores: true }).rows.map(({ id }) => id)).toEqual(['d', 'e']);
    expect(sendToReview(p.actor, items).sent).toBe(2);
  });
});

test('an item’s history shows a correction, forgets an undone one, and keeps a masked text masked', async () => {
  const sheet = sheetProject(project.db);
  const history = () => itemDetail(sheet.actor, '1').history.map(({ name, parts }) => [name, parts]);
  await sheet.bring('a.csv', 'id,response|1,Write to ana@example.org today.');
  await sheet.bring('b.csv', 'id,response|1,Write to ana@example.org now.', { replace: 1, mask: true });
  const change = { part: 'response', field: false, before: 'Write to [EMAIL] today.', after: 'Write to [EMAIL] now.' };
  expect(history()).toEqual([
    ['a.csv', []],
    ['b.csv', [change]],
  ]);
  await sheet.undo(2);
  expect(history()).toEqual([['a.csv', []]]);
});
