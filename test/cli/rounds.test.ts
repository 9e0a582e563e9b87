import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { banca } from '../support/cli.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { AFTER, BEFORE, csvOf, EXPECTED, EXPERTS, roundRows } from '../support/rounds.ts';

const HEADER = 'id,rater,score,round';
const FRESH = csvOf(HEADER, roundRows(BEFORE, '1'), roundRows(AFTER, '2', 21));
const SAME = csvOf(HEADER, roundRows(BEFORE, '1'), roundRows(AFTER, '2'));

const run = (text: string, ...args: string[]) => banca(['agreement', scratchFile('scores.csv', text), ...args]);
const report = async (text: string, ...args: string[]) => (await run(text, '--json', ...args)).json();
const alphas = ({ rounds }) => rounds.map(({ name, dimensions }) => [name, dimensions[0].alpha.value]);
const TWO_ROUNDS = [
  ['1', expect.closeTo(EXPECTED.before, 6)],
  ['2', expect.closeTo(EXPECTED.after, 6)],
];

function expectChange({ changes }, limits: number[]) {
  expect(changes).toHaveLength(1);
  const { value, low, high } = changes[0].alpha;
  expect(value).toBeCloseTo(EXPECTED.after - EXPECTED.before, 6);
  expect(Math.abs(low - limits[0])).toBeLessThan(0.035);
  expect(Math.abs(high - limits[1])).toBeLessThan(0.035);
}

describe('banca agreement on a file with rounds', () => {
  test('with fresh items, it gives each round, the change, and the pooled figure as before', async () => {
    const json = await report(FRESH, '--by', 'round');
    expect(alphas(json)).toEqual(TWO_ROUNDS);
    expectChange(json, EXPECTED.limits.independent);
    expect(json.changes[0]).toMatchObject({ id: json.dimensions[0].id, from: '1', to: '2', sameItems: false });
    expect(json.changes[0].boundaries.map(({ before, after }) => [before * 60, after * 60])).toEqual(
      EXPECTED.straddling.before.map((pairs, at) => [
        expect.closeTo(pairs),
        expect.closeTo(EXPECTED.straddling.after[at]),
      ]),
    );
    expect(json.dimensions[0].alpha.value).toBeCloseTo(EXPECTED.pooled, 6);
    expect(json.dimensions[0].slices.map(({ value, alpha }) => [value, alpha.value])).toEqual(TWO_ROUNDS);
    expect(json.latestRound).toMatchObject([{ round: '2', step: 'label', seenBefore: 0 }]);
  });

  test('it leads with the latest round, and the pooled figure judges nothing', async () => {
    const { stdout } = await run(FRESH);
    const text = stdout.replace(/\s+/g, ' ');
    expect(text).toContain('In round 2, the reviewers agree well enough to go on to labelling.');
    expect(text).toContain('0.21 → 0.97');
    expect(text).toContain('The gold of 20 items rests on scores from when the reviewers still disagreed');
    expect(text).not.toMatch(/needs work|unreliable|memory/);
  });

  test('on the same items, the last score stands, the interval is paired, and memory is named', async () => {
    const json = await report(SAME);
    expect(alphas(json)).toEqual(TWO_ROUNDS);
    expectChange(json, EXPECTED.limits.paired);
    expect(json.changes[0]).toMatchObject({ sameItems: true, sharedItems: 20 });
    expect(json.dimensions[0]).toMatchObject({ items: 20, alpha: { value: expect.closeTo(EXPECTED.after, 6) } });
    expect(json.latestRound).toMatchObject([{ step: 'fresh_items', seenBefore: 20 }]);
    expect((await run(SAME)).stdout.replace(/\s+/g, ' ')).toContain('partly memory of the meeting');
  });

  test('nearly the same scores give a narrow interval on the same items, and a wide one on others', async () => {
    const width = async (firstItem: number) => {
      const [{ alpha }] = (
        await report(csvOf(HEADER, roundRows(BEFORE, 'a'), roundRows([...BEFORE.slice(0, 19), '443'], 'b', firstItem)))
      ).changes;
      return alpha.high - alpha.low;
    };
    expect(await width(1)).toBeLessThan(0.2);
    expect(await width(21)).toBeGreaterThan(0.5);
  });

  test('rounds keep the order in which they first appear, however the rows are sorted or the names spelled', async () => {
    const rows = [...roundRows(BEFORE, 'Piloto'), ...roundRows(AFTER, 'Final')];
    const [first, ...rest] = rows;
    const json = await report(
      csvOf(
        'id,avaliador,nota,Rodada',
        [first],
        rest.reverse().map((row) => row.replace('Piloto', ' PILOTO')),
      ),
    );
    expect(json.rounds.map(({ name }) => name)).toEqual(['Piloto', 'Final']);
    expect(json.dimensions[0].alpha.value).toBeCloseTo(EXPECTED.after, 6);
    expect(json.changes[0].alpha).toEqual((await report(SAME)).changes[0].alpha);
  });

  test('in a sheet with a column per rater, a repeated item is paired across the rounds', async () => {
    const rows = (scores: string[], round: number) =>
      scores.map((three, item) => `i${item + 1},${round},${[...three]}`);
    const json = await report(csvOf(`id,round,${EXPERTS}`, rows(BEFORE, 1), rows(AFTER, 2)), '--by', 'round');
    expect(alphas(json)).toEqual(TWO_ROUNDS);
    expect(json.changes[0].sameItems).toBe(true);
    expect(json.dimensions[0].alpha.value).toBeCloseTo(EXPECTED.pooled, 6);
    expect(json.dimensions[0].slices).toHaveLength(2);
  });

  test('a vote that was not blind enters no figure', async () => {
    const blind = (rows: string[], is: boolean) => rows.map((row) => `${row},${is}`);
    const json = await report(
      csvOf(`${HEADER},blind`, blind(roundRows(BEFORE, '1'), true), blind(roundRows(AFTER, '2'), false)),
    );
    expect(json.dimensions[0].alpha.value).toBeCloseTo(EXPECTED.before, 6);
    expect(json.changes[0].alpha.value).toBeNull();
    expect(json.latestRound).toMatchObject([{ round: '1', step: 'another_round' }]);
  });

  test('two scores by one rater in one round are still refused, and a file with no rounds gains no keys', async () => {
    const { code, stderr } = await run(`${SAME}i1,Expert A,5,2\n`);
    expect([code, stderr]).toEqual([2, expect.stringContaining('gave item "i1" both 1 and 5')]);
    expect(Object.keys(await report(csvOf('id,rater,score,batch', roundRows(BEFORE, '1'))))).toEqual([
      'counts',
      'dimensions',
    ]);
  });

  test('a handful of items decides nothing', async () => {
    expect((await report(csvOf(HEADER, roundRows(AFTER.slice(0, 6), '1')))).latestRound[0].step).toBe('score_more');
  });
});

describe('rounds through a project', () => {
  function project() {
    const data = scratchFolder();
    const cli = async (...args: string[]) => {
      const result = await banca([...args, '--project', 'p', '--data', data]);
      expect(result.code, result.stderr).toBe(0);
      return result;
    };
    async function exported() {
      const out = join(scratchFolder(), 'out.csv');
      await cli('export', '--out', out);
      return readFileSync(out, 'utf8');
    }
    return {
      cli,
      exported,
      bring: (name: string, text: string, ...args: string[]) => cli('import', scratchFile(name, text), ...args),
    };
  }

  test('an import keeps every round, and its export gives the same report and imports as nothing new', async () => {
    const { bring, exported } = project();
    await bring('scores.csv', SAME);
    const text = await exported();
    expect(text.trim().split('\n')).toHaveLength(121);
    const [before, after] = [await report(SAME), await report(text)];
    expect(alphas(after)).toEqual(TWO_ROUNDS);
    expect([after.changes[0].alpha, after.dimensions[0].alpha]).toEqual([
      before.changes[0].alpha,
      before.dimensions[0].alpha,
    ]);
    await bring('again.csv', text);
    expect(await exported()).toBe(text);
  });

  test('a second file adds a round without conflict, and correcting the first does not displace it', async () => {
    const { bring, exported } = project();
    await bring('first.csv', csvOf(HEADER, roundRows(['555', ...BEFORE.slice(1)], '1')));
    await bring('second.csv', csvOf(HEADER, roundRows(AFTER, '2')));
    await bring('first.csv', csvOf(HEADER, roundRows(BEFORE, '1')), '--replace', '1');
    const json = await report(await exported());
    expect(alphas(json)).toEqual(TWO_ROUNDS);
    expect(json.dimensions[0].alpha.value).toBeCloseTo(EXPECTED.after, 6);
  });

  test('a round that was imported too early and undone takes its place when it comes again', async () => {
    const { bring, cli, exported } = project();
    const second = csvOf(HEADER, roundRows(AFTER, '2'));
    await bring('second.csv', second);
    await cli('imports', '--undo', '1');
    await bring('first.csv', csvOf(HEADER, roundRows(BEFORE, '1')));
    await bring('second.csv', second);
    expect(alphas(await report(await exported()))).toEqual(TWO_ROUNDS);
  });
});
