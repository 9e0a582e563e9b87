import { expect, test } from 'vitest';
import * as library from '../../server/app/library.ts';
import { human, items, judges, PASS_FAIL } from '../reports/two-reviewers.ts';

const { agreement, compare } = library;

test('the entry offers three functions and nothing else', () => {
  expect(Object.keys(library).sort()).toEqual(['agreement', 'compare', 'loadJudge']);
});

test('agreement infers the levels, and says so', async () => {
  const notices: string[] = [];
  const { dimensions } = await agreement(human, { onNotice: (notice) => notices.push(notice) });
  expect(dimensions[0].alpha.value).toBeCloseTo(0.602, 6);
  expect(notices.join()).toContain('No rubric given');
});

test('compare takes a rubric as data, items to slice by, and a language', async () => {
  const report = await compare(human, judges, { rubric: PASS_FAIL, items, by: 'area', language: 'pt-BR' });
  const [eager, steady] = report.dimensions[0].judges;
  expect(eager).toMatchObject({ name: 'eager', correct: 54, items: 80, invalid: 2 });
  expect(steady.slices.map(({ value, correct }) => [value, correct])).toEqual([
    ['health', 36],
    ['safety', 36],
  ]);
  expect(steady.reasons[0]).toContain('A rubrica precisa de ajustes');
});

test('a rater named gold is the answer key', async () => {
  const key = human.filter(({ rater }) => rater === 'Reviewer A').map((rating) => ({ ...rating, rater: 'gold' }));
  expect((await compare(key, judges)).dimensions[0].goldSources.imported).toBe(100);
});

test('a score that is off the scale is refused', async () => {
  const rating = (score: number) => [
    ...[1, 2, 3].map((id) => ({ id, rater: 'a', score: id })),
    { id: 4, rater: 'a', score },
  ];
  await expect(agreement(rating(33), { rubric: 'clarity' })).rejects.toThrow(/line 4.*33/is);
  await expect(agreement(rating(Infinity), { rubric: 'clarity' })).rejects.toThrow(/Infinity/);
});

test('no ratings give no figures', async () => {
  expect((await agreement([], { rubric: 'clarity' })).dimensions[0].alpha.value).toBeNull();
});
