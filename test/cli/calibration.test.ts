import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { banca } from '../support/cli.ts';
import { describeShared, scratchFile, scratchFolder, shared } from '../support/files.ts';

const ids = Array.from({ length: 120 }, (_, index) => index);
const truth = (id: number) => 2 + (id % 4);
const csv = (name: string, header: string, rows: unknown[][]) => scratchFile(name, [header, ...rows].join('\n'));
const human = csv(
  'human.csv',
  'id,rater,score',
  ids.slice(0, 60).map((id) => [id, 'person', truth(id)]),
);
const judges = csv('judges.csv', 'id,rater,score', [
  ...ids.map((id) => [id, 'harsh', id === 100 ? 'no idea' : truth(id) - 1]),
  ...ids.map((id) => [id, 'fair', truth(id)]),
]);

async function calibrate(...args: string[]) {
  const out = join(scratchFolder(), 'mapped.csv');
  const run = await banca(['calibrate', '--out', out, '--json', ...args]);
  const [header, ...lines] = existsSync(out)
    ? readFileSync(out, 'utf8')
        .trim()
        .split('\n')
        .map((line) => line.split(','))
    : [[]];
  return { ...run, out, rows: lines.map((cells) => Object.fromEntries(header.map((name, at) => [name, cells[at]]))) };
}

test('calibrate undoes a shift, marks what it learned from, keeps failures, and recommends only a gain', async () => {
  const { json, rows, out } = await calibrate('--human', human, '--judges', judges, '--rubric', 'clarity');
  expect(rows.filter((row) => row.score !== String(truth(Number(row.id))))).toMatchObject([
    { id: '100', rater: 'harsh', score: '', outcome: 'invalid', reply: 'no idea' },
  ]);
  expect(rows.filter((row) => (row.split === 'dev') !== Number(row.id) < 60)).toEqual([]);
  expect(json()).toMatchObject({
    validatedOn: 'cross-validation',
    judges: [
      {
        name: 'harsh',
        recommended: true,
        dimensions: [{ items: 60, fixed: 60, broken: 0, baseline: { value: 0.25 } }],
      },
      { name: 'fair', recommended: false },
    ],
  });

  const everyone = csv(
    'all.csv',
    'id,rater,score',
    ids.map((id) => [id, 'person', truth(id)]),
  );
  const compared = await banca(['compare', '--human', everyone, '--judges', out, '--rubric', 'clarity', '--json']);
  expect(compared.json().overall).toMatchObject([
    { name: 'fair', items: 60, correct: 60 },
    { name: 'harsh', items: 60, correct: 59 },
  ]);
  expect(compared.stderr).toContain('marked dev (120)');
});

test('validation items teach nothing: a map that fits dev and fails on them is not recommended', async () => {
  const items = csv(
    'items.csv',
    'id,split',
    ids.map((id) => [id, id < 60 ? 'dev' : 'validation']),
  );
  const labels = csv(
    'human.csv',
    'id,rater,score',
    ids.map((id) => [id, 'person', truth(id) - (id < 60 ? 0 : 1)]),
  );
  const { json, rows } = await calibrate(
    '--human',
    labels,
    '--judges',
    judges,
    '--items',
    items,
    '--rubric',
    'clarity',
  );
  expect(rows.filter(({ split }) => split === 'dev')).toHaveLength(120);
  expect(json()).toMatchObject({ validatedOn: 'validation', devItems: 60 });
  expect(json().judges[0]).toMatchObject({
    recommended: false,
    dimensions: [{ fixed: 0, broken: 59, finding: 'worse' }],
  });
});

test('--validation holds out whole cases', async () => {
  const items = csv(
    'items.csv',
    'id,case',
    ids.map((id) => [id, `c${id % 20}`]),
  );
  const { rows } = await calibrate('--human', human, '--judges', judges, '--items', items, '--validation', '0.5');
  const labelled = rows.filter(({ id }) => Number(id) < 60);
  expect(new Set(labelled.map(({ split }) => split)).size).toBe(2);
  expect(new Set(labelled.map(({ id, split }) => `${Number(id) % 20} ${split}`)).size).toBe(20);
});

test('an interval scale is mapped to the mean of people’s scores', async () => {
  const rubric = scratchFile('r.yaml', 'name: r\ndimensions: [{id: d, scale: interval, min: 0, max: 100}]');
  const people = csv(
    'human.csv',
    'id,rater,score',
    ids.slice(0, 60).map((id) => [id, 'person', truth(id) * 20]),
  );
  const { json, rows } = await calibrate('--human', people, '--judges', judges, '--rubric', rubric);
  expect(rows.filter(({ id }) => id === '119').map(({ score }) => score)).toEqual(['100', '100']);
  expect(json().judges[0]).toMatchObject({ recommended: true, dimensions: [{ after: { mae: { value: 0 } } }] });
});

test('mistakes in the command are named, and nothing is written', async () => {
  const few = csv(
    'few.csv',
    'id,rater,score',
    ids.slice(0, 5).map((id) => [id, 'person', truth(id)]),
  );
  const tooFew = await calibrate('--human', few, '--judges', judges, '--rubric', 'clarity');
  expect([tooFew.code, tooFew.rows]).toEqual([2, []]);
  expect(tooFew.stderr).toContain('fewer than 10');
  expect((await banca(['calibrate', '--human', human, '--judges', judges, '--out', judges])).code).toBe(2);
  expect((await banca(['triage', '--judges', judges, '--judge', 'other'])).stderr).toContain(
    'The judges are: harsh, fair',
  );
  expect((await banca(['triage', '--judges', judges, '--judge', 'fair', '--target', '0.9'])).code).toBe(2);
});

test('triage lists everything that the judge rated, with reasons in words', async () => {
  const items = csv(
    'items.csv',
    'id,risco',
    ids.map((id) => [id, id === 7 ? 'sim' : 'não']),
  );
  const { json } = await banca([
    'triage',
    '--judges',
    judges,
    '--judge',
    'harsh',
    '--items',
    items,
    '--rubric',
    'clarity',
    '--json',
  ]);
  expect(json().items).toHaveLength(120);
  expect(json().items[0]).toMatchObject({
    id: '7',
    dimension: 'clarity',
    score: 4,
    reasons: ['Marked as risk', 'The other judge disagrees'],
  });
  expect(json().items[1]).toMatchObject({ id: '100', score: null, reasons: ['The reply gave no score'] });
});

describeShared('calibrate on summeval', () => {
  test('maps from 150 items lift accuracy to 0.55 and weighted kappa to 0.35 on the others', async () => {
    const path = (name: string) => shared('data/summeval', name);
    const rubric = ['--rubric', path('rubric.yaml')];
    const { out } = await calibrate('--human', path('human-sample.csv'), '--judges', path('judges.csv'), ...rubric);
    const report = (
      await banca(['compare', '--human', path('human.csv'), '--judges', out, ...rubric, '--json'])
    ).json();
    const all = report.dimensions.flatMap((dimension) => dimension.judges);
    const mean = (key: string) => all.reduce((sum, judge) => sum + judge[key].value, 0) / all.length;
    expect(all.map(({ items }) => items)).toEqual(Array(24).fill(1450));
    expect(mean('accuracy')).toBeGreaterThanOrEqual(0.55);
    expect(mean('weightedKappa')).toBeGreaterThanOrEqual(0.35);
  });
});
