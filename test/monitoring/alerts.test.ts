import { expect, test } from 'vitest';
import { dayOf } from '../../server/domain/days.ts';
import { accuracyFalls, qualityFalls } from '../../server/monitoring/analysis/falls.ts';
import { drawBinomial } from '../../server/stats/binomial-draw.ts';
import { correctedRate } from '../../server/stats/ppi.ts';
import { seededRandom } from '../../server/stats/random.ts';
import { daysUpTo } from '../support/traffic.ts';

const random = seededRandom(22);
const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
const series = (rates: number[], size: number) =>
  new Map(
    daysUpTo('2026-06-30', rates.length).map((day, at) => [
      day,
      { count: drawBinomial(size, Math.min(rates[at], 0.999), random), of: size },
    ]),
  );

const WANDERING = {
  'about its level': (days: number) => Array.from({ length: days }, () => 0.9 + 0.01 * normal()),
  'from the day before': (days: number) => {
    let offset = 0;
    return Array.from({ length: days }, () => {
      offset = 0.95 * offset + 0.01 * normal();
      return 0.9 + offset;
    });
  },
};

test.each(Object.entries(WANDERING))(
  'a rate that wanders by a point %s raises under one false alarm in 100 days',
  (_, rates) => {
    const [days, runs] = [107, 60];
    const count = (falls, size) =>
      Array.from({ length: runs }, () => falls(series(rates(days), size)).length).reduce((a, b) => a + b) / runs;
    expect(count(qualityFalls, 500)).toBeLessThan(1);
    expect(count(accuracyFalls, 30)).toBeLessThan(1);
  },
);

test('a fall from 90% to 80% is caught on its first day at least 95% of the time', () => {
  const runs = Array.from({ length: 1000 }, () =>
    qualityFalls(series([...WANDERING['about its level'](7), 0.8 + 0.01 * normal()], 500)),
  );
  expect(runs.filter((falls) => falls.some(({ day }) => day === '2026-06-30')).length).toBeGreaterThanOrEqual(950);
});

test('a fall that lasts is told once, and again if it deepens or comes back', () => {
  const days = daysUpTo('2026-06-30', 14);
  const told = (rates: number[]) =>
    qualityFalls(new Map(rates.map((count, at) => [days[at], { count: 5 * count, of: 500 }]))).map(({ day }) =>
      days.indexOf(day),
    );
  const week = Array(7).fill(90);
  expect(told([...week, 63, 63, 63, 63, 63, 63, 63])).toEqual([7]);
  expect(told([...week, 75, 75, 50, 50])).toEqual([7, 9]);
  expect(told([...week, 70, 90, 90, 65])).toEqual([7, 10]);
  expect(told([...week, 99])).toEqual([]);
});

test('an audit of fixed size is weighed by each day’s traffic, and its interval covers', () => {
  // A quiet day of 200 on which half fail, and a busy one of 1,800 on which a tenth do: 86% pass. The judge passes all but half of the failures.
  const strata = Array.from({ length: 2000 }, (_, at) => (at < 200 ? 'quiet' : 'busy'));
  const estimates = Array.from({ length: 300 }, () => {
    const truth = strata.map((day) => Number(random() < (day === 'quiet' ? 0.5 : 0.9)));
    const judged = truth.map((passes) => Number(passes || random() < 0.5));
    return correctedRate({
      judged,
      strata,
      gold: truth.map((passes, at) => (at >= 160 && at < 240 ? passes : Number.NaN)),
    });
  });
  expect(estimates.reduce((sum, { value }) => sum + value, 0) / 300).toBeCloseTo(0.86, 2);
  expect(estimates.filter(({ low, high }) => low <= 0.86 && 0.86 <= high).length / 300).toBeGreaterThan(0.92);
});

test.each([
  ['2026-03-14T01:30:00Z', 'UTC', '2026-03-14'],
  ['2026-03-14T01:30:00Z', 'America/Sao_Paulo', '2026-03-13'],
  ['2026-03-13T22:30:00-03:00', 'UTC', '2026-03-14'],
  ['2026-03-13T18:29:59.5Z', 'Asia/Kolkata', '2026-03-13'],
  ['2026-03-13T18:30:00Z', 'Asia/Kolkata', '2026-03-14'],
  ['2026-03-14 01:30', 'America/Sao_Paulo', '2026-03-14'],
  ['2026-03-14', 'America/Sao_Paulo', '2026-03-14'],
  ['2026-02-30', 'UTC', undefined],
  ['14/03/2026', 'UTC', undefined],
])('%s in %s is on %s', (at, zone, day) => expect(dayOf(at, zone)).toBe(day));
