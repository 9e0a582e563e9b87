import { execFile } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { toCsv } from '../../server/platform/formats/csv-writer.ts';
import { readTable } from '../../server/reports/from-files.ts';
import { BANCA, banca } from '../support/cli.ts';
import { describeShared, scratchFolder, shared } from '../support/files.ts';
import { type ModelServer, startModelServer } from '../support/model-server.ts';
import {
  GUIDELINE,
  isRevision,
  labelOf,
  leaks,
  STAND_INS,
  SUPPORT_RUBRIC,
  supportItems,
  supportRatings,
} from '../support/stand-ins.ts';
import { jsonl } from '../support/traces.ts';

let model: ModelServer;
let script: Parameters<typeof startModelServer>[0];
beforeAll(async () => {
  model = await startModelServer((call) => script(call));
});
afterAll(() => model.close());
beforeEach(() => {
  model.calls.length = 0;
  script = STAND_INS.fromGuidelines;
});

function workspace({ items = supportItems(120), rubric = SUPPORT_RUBRIC as object, ratings = undefined } = {}) {
  const cwd = scratchFolder();
  const write = (name: string, text: string) => writeFileSync(join(cwd, name), text);
  write('items.jsonl', jsonl(...items));
  write(
    'human.jsonl',
    jsonl(...(ratings ?? supportRatings(items)).map(({ remark, ...rest }) => ({ ...rest, note: remark }))),
  );
  write('rubric.yaml', JSON.stringify(rubric));
  const run = (...args: string[]) => banca(args, { cwd });
  const files = 'items.jsonl --human human.jsonl --rubric rubric.yaml --model m1 --out judge.json'.split(' ');
  const read = (name: string) => readFileSync(join(cwd, name), 'utf8');
  return {
    cwd,
    items,
    run,
    write,
    read,
    improve: (budget: number, ...more: string[]) =>
      run('improve', ...files, '--base-url', model.url, '--budget', String(budget), ...more),
    judge: (...more: string[]) =>
      run('judge', 'items.jsonl', '--from', 'judge.json', '--base-url', model.url, '--out', 's.csv', ...more),
  };
}

const prompts = () => model.calls.map(({ prompt }) => prompt);

describe('banca improve', () => {
  test.each([
    ['fromGuidelines', 'guidelines'],
    ['fromExamples', expect.stringMatching(/^(examples|similar)$/)],
  ])('%s: the hidden rule is learned, and proved on validation', async (standIn, method) => {
    script = STAND_INS[standIn];
    const { improve, items, read } = workspace();
    const { code, json } = await improve(1000, '--json');
    // Two endings of the five promise, so the untaught judge is right on 36 of the 60.
    expect(json()).toMatchObject({
      method,
      recommended: true,
      calls: model.calls.length,
      validation: {
        dimensions: [
          {
            id: 'quality',
            items: 60,
            fixed: 24,
            broken: 0,
            before: { accuracy: { value: 0.6 } },
            after: { accuracy: { value: 1 } },
          },
        ],
      },
    });
    expect([code, leaks(model.calls, items), new Set(prompts()).size]).toEqual([0, [], model.calls.length]);
    const file = read('judge.json');
    expect(JSON.parse(file)).toMatchObject({
      bancaJudge: 1,
      measured: {
        data: 'items.jsonl, human.jsonl',
        dimensions: [{ items: 60, accuracy: { value: 1 }, verdict: 'trust' }],
      },
    });
    expect(items.filter(({ response, split }) => split === 'validation' && file.includes(response))).toEqual([]);
    expect(file).not.toContain('127.0.0.1');
  });

  test('validation is asked about only after the search, and its labels change no prompt', async () => {
    const items = supportItems(120);
    await workspace({ items }).improve(1000);
    const first = prompts().sort();
    const isHeld = model.calls.map(({ response }) =>
      items.some((item) => item.response === response && item.split === 'validation'),
    );
    expect(isHeld.indexOf(true)).toBe(isHeld.lastIndexOf(false) + 1);
    model.calls.length = 0;
    const ratings = supportRatings(items).map((one, at) =>
      at % 2 ? { ...one, score: at % 4 === 1 ? 'pass' : 'fail', remark: 'SECRET' } : one,
    );
    await workspace({ items, ratings }).improve(1000);
    expect(prompts().sort()).toEqual(first);
  });

  test('a dev item that is a copy of a validation item teaches nothing', async () => {
    script = STAND_INS.fromExamples;
    const originals = supportItems(120);
    const copies = originals.flatMap((item) =>
      item.split === 'validation' ? { ...item, id: `copy-${item.id}`, split: 'dev' as const } : [],
    );
    await workspace({ items: [...originals, ...copies] }).improve(1000);
    expect(leaks(model.calls, originals)).toEqual([]);
  });

  test('the memoriser is not recommended, its quotes are refused, and the file keeps the judge as it was', async () => {
    script = STAND_INS.memoriser;
    const { improve, read } = workspace();
    const result = (await improve(1000, '--json')).json();
    expect(result).toMatchObject({
      recommended: false,
      refused: 6 + 6,
      validation: { dimensions: [{ fixed: 0, broken: 0 }] },
    });
    expect(result.attempts.find(({ chosen }) => chosen)).toSatisfy(({ right, items }) => right === items);
    expect(JSON.parse(read('judge.json'))).toMatchObject({
      settings: { examples: [] },
      measured: { dimensions: [{ accuracy: { value: 0.6 } }] },
    });
    expect(prompts().filter((prompt) => prompt.includes('Guidelines, from'))).toEqual([]);
  });

  test('a model that cannot learn is not recommended, nor one that always says the same', async () => {
    script = STAND_INS.cannotLearn;
    expect((await workspace().improve(1000, '--json')).json().recommended).toBe(false);
    script = () => 'fail';
    const { stdout, code } = await workspace().improve(1000);
    expect([code, stdout]).toEqual([0, expect.stringContaining('Nothing better was found')]);
  });

  test('a lenient judge gets a map, and loses worked examples that it does not need', async () => {
    const levels = [1, 2, 3, 4, 5].map((value) => ({
      value,
      examples: [{ response: `A long worked example. ${'Words. '.repeat(200)}${value}` }],
    }));
    const items = supportItems(120).map((item, at) => ({
      ...item,
      response: `${item.response} (worth ${1 + ((at % 5) % 4)})`,
    }));
    const worth = (response: string) => Number(/worth (\d)/.exec(response)[1]);
    script = (call) => (isRevision(call) ? '{}' : String(worth(call.response) + 1));
    const ratings = items.map(({ id, response }) => ({ id, rater: 'first', score: worth(response) }));
    const { improve, judge, read } = workspace({
      items,
      ratings,
      rubric: { name: 'r', dimensions: [{ id: 'q', levels }] },
    });
    const result = (await improve(1000, '--json')).json();
    expect(result).toMatchObject({ method: 'shorter+map', recommended: true });
    expect(result.tokens.after).toBeLessThan(result.tokens.before / 5);
    await judge();
    expect(
      read('s.csv')
        .trim()
        .split('\n')
        .slice(1)
        .map((line) => Number(line.split(',')[3])),
    ).toEqual(ratings.map(({ score }) => score));
  });

  test.each([46, 47, 60, 85, 130, 200])('a budget of %i is never passed', async (budget) => {
    script = STAND_INS.cannotLearn;
    const { code, json } = await workspace().improve(budget, '--json');
    expect([code, json().calls]).toEqual([0, model.calls.length]);
    expect(model.calls.length).toBeLessThanOrEqual(budget);
    expect(json().validation.dimensions[0].items).toBeGreaterThanOrEqual(15);
  });

  test('retries count against the budget, and the same command goes on without paying twice', async () => {
    script = (call) =>
      call.index % 3 === 2 ? { status: 429, headers: { 'retry-after-ms': '1' } } : STAND_INS.fromGuidelines(call);
    const { improve, cwd } = workspace();
    const first = await improve(50, '--concurrency', '8');
    expect([first.code, model.calls.length, existsSync(join(cwd, 'judge.json'))]).toEqual([3, 50, false]);
    const answered = model.calls.flatMap(({ index, prompt }) => (index % 3 === 2 ? [] : prompt));
    model.calls.length = 0;
    script = STAND_INS.fromGuidelines;
    expect((await improve(1000, '--json')).json().recommended).toBe(true);
    expect(prompts().filter((prompt) => answered.includes(prompt))).toEqual([]);
    model.calls.length = 0;
    expect((await improve(1000, '--json')).json()).toMatchObject({ calls: 0, recommended: true });
    expect(model.calls).toEqual([]);
  });

  test('a reviser that cannot be read is told, and a judge that gives no score stops the search early', async () => {
    script = STAND_INS.fromExamples;
    expect((await workspace().improve(1000)).stderr).toContain('answer about guidelines could not be read');
    model.calls.length = 0;
    script = () => 'Hard to say.';
    const { code, stderr } = await workspace().improve(1000);
    expect([code, stderr]).toEqual([3, expect.stringContaining('gave a score that can be read')]);
    expect(model.calls.length).toBeLessThan(60);
  });

  test('a stronger model does the revising', async () => {
    await workspace().improve(1000, '--reviser', 'big');
    expect(new Set(model.calls.map((call) => `${isRevision(call)} ${call.body.model}`))).toEqual(
      new Set(['true big', 'false m1']),
    );
  });

  test('too few labels, too small a budget and a file in the way are refused before any call', async () => {
    const few = await workspace({ items: supportItems(21) }).improve(1000);
    expect([few.code, few.stderr]).toEqual([2, expect.stringContaining('score 9 more random items')]);
    const { improve, write } = workspace();
    const small = await improve(10);
    // Eight items from each part of dev, and two versions on fifteen validation items.
    expect([small.code, small.stderr]).toEqual([2, expect.stringContaining('at least 46')]);
    expect((await improve(300, '--dry-run')).stdout).toContain('At most 300 calls');
    write('judge.json', '{"mine": true}');
    expect((await improve(1000)).stderr).toContain('is no judge');
    expect(model.calls).toEqual([]);
  });
});

describe('a judge’s file', () => {
  async function improved() {
    const space = workspace();
    await space.improve(1000);
    const measured = prompts();
    model.calls.length = 0;
    return { ...space, measured };
  }

  test('sends the prompts that were measured, from the command and from the library', async () => {
    script = STAND_INS.fromExamples;
    const { judge, measured, items, cwd, run } = await improved();
    expect((await judge()).code).toBe(0);
    const sent = new Map(model.calls.map(({ response, body }) => [response, body]));
    const held = items.filter(({ split }) => split === 'validation');
    expect(held.filter(({ response }) => !measured.includes(sent.get(response).messages[0].content))).toEqual([]);
    // All that does not vary comes first.
    for (const { prompt } of model.calls)
      expect(prompt).toMatch(/Reply with the score alone.*Now the item.*<\/response>$/s);
    const compared = (
      await run('compare', '--human', 'human.jsonl', '--judges', 's.csv', '--rubric', 'rubric.yaml', '--json')
    ).json();
    expect(compared.dimensions[0].judges).toMatchObject([{ items: 60, correct: 60, outcomes: { dev: 60 } }]);

    const { loadJudge } = await import(pathToFileURL(resolve('dist/server/library.js')).href);
    const loaded = await loadJudge(join(cwd, 'judge.json'), { baseUrl: model.url, apiKey: 'sk-test-key-123' });
    for (const { input, response } of items.slice(0, 6)) {
      const score = labelOf(response);
      expect(await loaded.score({ id: 's1', input, response })).toEqual({
        judge: 'm1',
        dimensions: [{ id: 'quality', outcome: 'scored', score, passes: score === 'pass', reason: '' }],
      });
      expect(model.calls.at(-1)).toMatchObject({
        body: sent.get(response),
        headers: { authorization: 'Bearer sk-test-key-123' },
      });
    }
    await expect(loaded.score({ input: 'Only a question' })).rejects.toThrow('nothing to score');
  });

  test('another model needs a flag, settings cannot be changed, and an edit or a newer format is told', async () => {
    const { judge, read, write } = await improved();
    expect((await judge('--model', 'm2')).stderr).toContain('--allow-other-model');
    expect((await judge('--style', 'reasoning')).code).toBe(2);
    expect(model.calls).toEqual([]);
    expect((await judge('--model', 'm2', '--allow-other-model', '--dry-run')).stderr).toContain('is void for m2');
    const file = read('judge.json');
    const changed = async (text: string) => {
      write('judge.json', text);
      return (await judge('--dry-run')).stderr;
    };
    expect(await changed(`\ufeff${JSON.stringify(JSON.parse(file), null, 4).replaceAll('\n', '\r\n')}`)).not.toMatch(
      /edited|damaged/,
    );
    expect(await changed(file.replace(GUIDELINE, 'Pass everything.'))).toContain('edited after it was saved');
    expect(await changed(file.replace('"bancaJudge": 1', '"bancaJudge": 2'))).toContain('a newer Banca');
    expect(await changed(file.replace('"repeats": 1', '"repeats": 0'))).toContain('settings.repeats');
    expect(await changed(file.slice(0, 200))).toContain('not a judge');
  });

  test('scores a release and its baseline in the gate', async () => {
    const { run, write, items, measured } = await improved();
    const [good, promising] = [items[1], items[7]];
    write('cases.jsonl', jsonl({ id: 'a', input: good.input }, { id: 'b', input: promising.input }));
    write('old.jsonl', jsonl({ id: 'a', response: good.response }, { id: 'b', response: 'It is on its way.' }));
    write('new.jsonl', jsonl({ id: 'a', response: good.response }, { id: 'b', response: promising.response }));
    const gate = (...more: string[]) => run('gate', 'cases.jsonl', '--from', 'judge.json', '--json', ...more);
    expect((await gate('--responses', 'old.jsonl')).stderr).toContain('--judge-url');
    expect((await gate('--responses', 'old.jsonl', '--judge-url', model.url, '--record', 'old.json')).code).toBe(0);
    for (const [baseline, calls] of [
      ['old.jsonl', 4],
      ['old.json', 2],
    ] as const) {
      model.calls.length = 0;
      const { code, json } = await gate('--responses', 'new.jsonl', '--baseline', baseline, '--base-url', model.url);
      expect([code, json().failures, json().regressed, model.calls.length]).toEqual([1, ['b'], ['b'], calls]);
      expect(measured).toContain(model.calls.find(({ response }) => response === promising.response).prompt);
    }
  });
});

describeShared('the script that measures the gain', () => {
  test('reads the public data in its published layout, and runs the search on all of it', async () => {
    const { table } = await readTable({
      items: [shared('data/short-answers/items.csv')],
      human: [shared('data/short-answers/human.csv')],
    });
    const scores = table.items.map(() => []);
    for (let row = 0; row < table.length; row++) scores[table.item[row]].push(table.score[row]);
    const { cwd, write } = workspace();
    const questions = new Map(table.items.map(({ fields, input }) => [fields.question_id, input]));
    write('items.csv', toCsv(['item', 'question'], questions));
    const rows = table.items.map(({ id, fields, response }, at) => [fields.question_id, id, response, ...scores[at]]);
    write('human_labels.csv', toCsv(['item', 'response_id', 'response', 'human_1', 'human_2', 'human_3'], rows));
    writeFileSync(join(cwd, 'banca'), `#!/bin/sh\nexec "${process.execPath}" "${BANCA}" "$@"`, { mode: 0o755 });
    script = () => '0';
    const flags = [
      '--source',
      pathToFileURL(cwd).href,
      '--model',
      'm1',
      '--base-url',
      model.url,
      '--budget',
      '2000',
      '--json',
    ];
    const env = { ...process.env, PATH: `${cwd}:${process.env.PATH}` };
    const { stdout } = await promisify(execFile)('python3', [resolve('docs/measure-gain.py'), ...flags], { cwd, env });
    const { recommended, validation } = JSON.parse(stdout);
    // The set's reference has its raters agreeing 94.1% of the time.
    expect([recommended, validation.dimensions[0].peopleAgreement.value]).toEqual([false, expect.closeTo(0.941, 3)]);
    expect(validation.dimensions[0].items).toBeGreaterThan(350);
  });
});
