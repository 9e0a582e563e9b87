import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { parse } from 'yaml';
import { snippets } from '../../server/calibration/wording/snippets.ts';
import { rubricSchema } from '../../server/domain/rubric.ts';
import { judgeSettings } from '../../server/judges/api/judge-settings.ts';
import { addVersion } from '../../server/judges/versions.ts';
import { addRubricVersion } from '../../server/projects/store/rubrics.ts';
import { banca as cli } from '../support/cli.ts';
import { scratchFolder } from '../support/files.ts';
import { heldCalls } from '../support/held-calls.ts';
import { type ModelServer, startModelServer } from '../support/model-server.ts';
import { seedProject } from '../support/seed.ts';
import { type Banca, startBanca } from '../support/server.ts';
import {
  GUIDELINE,
  labelOf,
  leaks,
  STAND_INS,
  SUPPORT_RUBRIC,
  supportItems,
  supportRatings,
} from '../support/stand-ins.ts';
import { jsonl } from '../support/traces.ts';

let banca: Banca;
let model: ModelServer;
let script: Parameters<typeof startModelServer>[0];
let projects = 0;

beforeAll(async () => {
  model = await startModelServer((call) => script(call));
  banca = await startBanca({ env: { BANCA_MODELS_LOCAL_URL: model.url } });
});
afterAll(() => Promise.all([banca.close(), model.close()]));
beforeEach(() => {
  model.calls.length = 0;
  script = STAND_INS.fromGuidelines;
});

const eventually = (read: () => unknown) => expect.poll(read, { timeout: 30_000 });
const until = (isDone: () => Promise<boolean>) => vi.waitUntil(isDone, { timeout: 30_000 });
const prompts = () => model.calls.map(({ prompt }) => prompt);

function setUp({ items = supportItems(80), labelled = items.length, ratings = undefined, name = 'Tone' } = {}) {
  const slug = `p${++projects}`;
  const inProject = seedProject(banca.db, slug, {
    rubric: SUPPORT_RUBRIC,
    items,
    ratings: ratings ?? supportRatings(items.slice(0, labelled)),
  });
  const config = { kind: 'model' as const, connection: 'local', settings: judgeSettings({ model: 'm1' }) };
  const first = addVersion(inProject, { judge: name, config, current: true });
  const base = `/projects/${slug}`;
  const at = `${base}/judges/${first.judgeId}/improvement`;
  const job = async () => (await banca.admin.get(at)).job;
  const versions = async () => (await banca.admin.get(`${base}/judges`)).versions;
  const start = (calls = 1000) => banca.admin.post(`${at}/run`, { calls });
  const ended = async () => {
    await until(async () => (await job()).state !== 'running');
    return job();
  };
  return {
    ...{ inProject, slug, base, at, items, first, job, versions, start, ended },
    use: (id) => banca.admin.put(`${base}/judge-versions/${id}/current`),
    async improve() {
      await start();
      expect(await ended()).toMatchObject({ state: 'done' });
      return (await banca.admin.get(`${at}/result`)).result;
    },
    async score(id) {
      await banca.admin.post(`${base}/judge-versions/${id}/run`, {});
      await until(async () => (await versions()).every((one) => one.job?.state !== 'running'));
    },
  };
}

function holdAfter(count: number) {
  const { hold, release } = heldCalls();
  const answer = script;
  script = async (call) => (call.index < count ? answer(call) : hold(await answer(call)));
  onTestFinished(release);
  return release;
}

test('a search makes a version that waits for a person, looks at validation once, and pays for no prompt twice', async () => {
  const { improve, score, first, items, versions, base, at } = setUp({ items: supportItems(100), labelled: 80 });
  await score(first.id);
  const result = await improve();
  expect(result).toMatchObject({
    methods: ['guidelines'],
    against: 'Tone v1',
    outdated: null,
    changes: [{ guidelines: { added: [GUIDELINE] } }],
    validation: {
      recommended: true,
      dimensions: [{ items: 40, fixed: 16, broken: 0, before: { accuracy: { value: 0.6 } } }],
    },
  });
  expect(result.fixed.map(({ id }) => id).sort()).toEqual(
    items
      .slice(0, 80)
      .flatMap(({ id, split, response }) => (split === 'validation' && response.includes('promise') ? id : []))
      .sort(),
  );
  expect((await versions()).map(({ rater, current }) => [rater, current])).toEqual([
    ['Tone v1', true],
    ['Tone v2', false],
  ]);
  expect((await banca.admin.get(`${base}/rubrics/1`)).rubric).toEqual(rubricSchema.parse(SUPPORT_RUBRIC));

  // Again: the same version, no call, and no second look.
  const paid = model.calls.length;
  expect((await improve()).versionId).toBe(result.versionId);
  expect([model.calls.length, (await banca.admin.get(`${base}/calibration`)).overview.looks]).toEqual([paid, 1]);
  await score(result.versionId);
  expect([new Set(prompts()).size, leaks(model.calls, items)]).toEqual([model.calls.length, []]);

  await banca.admin.delete(at);
  await banca.admin.delete(at);
  expect([await banca.admin.get(at), await banca.admin.get(`${at}/result`)]).toEqual([{ job: null }, { result: null }]);
});

test('with nothing better, no version is made and no validation item is asked about', async () => {
  script = () => 'pass';
  const { improve, versions, items } = setUp();
  expect(await improve()).toMatchObject({ methods: [], versionId: null, validation: null });
  expect(await versions()).toHaveLength(1);
  expect(items.filter(({ split, response }) => split === 'validation' && prompts().join().includes(response))).toEqual(
    [],
  );
});

test('the memoriser is not recommended', async () => {
  script = STAND_INS.memoriser;
  expect((await setUp().improve()).validation).toMatchObject({ recommended: false, dimensions: [{ fixed: 0 }] });
});

test.each(['cancelled', 'interrupted'])('a search that is %s resumes within the one budget', async (state) => {
  const { start, ended, at, job } = setUp();
  const release = holdAfter(30);
  await start(150);
  await expect(start(150)).rejects.toThrow(': 409 ');
  await eventually(() => model.calls.length).toBeGreaterThan(30);
  if (state === 'cancelled') {
    await banca.admin.delete(`${at}/run`);
    release();
  } else {
    const from = banca.printed.stderr.length;
    const stopped = banca.stop();
    await eventually(() => banca.printed.stderr.slice(from)).toContain('calls in flight');
    release();
    await stopped;
    await banca.start();
  }
  expect(await ended()).toMatchObject({ state, calls: model.calls.length });
  script = STAND_INS.fromGuidelines;
  await start(150);
  expect((await ended()).state).toBe('done');
  expect([(await job()).calls, new Set(prompts()).size]).toEqual([model.calls.length, model.calls.length]);
  expect(model.calls.length).toBeLessThanOrEqual(150);
});

test('an item that is erased during a search is sent no more, and is in no version', async () => {
  script = STAND_INS.fromExamples;
  const { start, ended, base, items, improve, versions, first } = setUp();
  const release = holdAfter(10);
  await start();
  await eventually(() => model.calls.length).toBeGreaterThan(10);
  const gone = items.filter(({ split, response }) => split === 'dev' && response.includes('promise')).slice(0, 3);
  for (const { id } of gone) await banca.admin.post(`${base}/erasures`, { item: id });
  const before = model.calls.length;
  release();
  expect(await ended()).toMatchObject({
    state: 'stopped',
    cause: { en: expect.stringContaining('changed during the search') },
  });
  script = STAND_INS.fromExamples;
  const { versionId } = await improve();
  const later = prompts().slice(before).join() + JSON.stringify(await versions());
  expect(gone.filter(({ response }) => later.includes(response))).toEqual([]);

  // Erasing an example changes the prompts, so the file no longer claims what was measured with it.
  const summary = () => banca.admin.get(`${base}/judge-versions/${versionId}/file-summary`);
  expect(await summary()).toMatchObject({ stale: false, measured: { dimensions: [{ items: 40 }] } });
  for (const { item: id } of (await versions()).find((one) => one.id === versionId && one.id !== first.id).config
    .settings.examples)
    await banca.admin.post(`${base}/erasures`, { item: id });
  expect(await summary()).toMatchObject({ stale: true, measured: null, examples: 0 });
});

test('after the rubric is reworded, the search starts from the new one and is compared with the version in use', async () => {
  const { improve, inProject, versions } = setUp();
  const [quality] = SUPPORT_RUBRIC.dimensions;
  addRubricVersion(
    banca.db,
    inProject.project.id,
    rubricSchema.parse({ name: 'support', dimensions: [{ ...quality, criteria: [GUIDELINE] }] }),
  );
  expect(await improve()).toMatchObject({ methods: ['rubric'], against: 'Tone v1', validation: { recommended: true } });
  expect((await versions()).map(({ rubricVersion }) => rubricVersion)).toEqual([1, 2]);
});

test('the route follows the current pass mark', async () => {
  const { inProject, base } = setUp({ labelled: 0 });
  const passes = async () =>
    (await banca.admin.post(`${base}/judges/Tone/score`, { item: { response: 'Please stop asking.' } })).dimensions[0]
      .passes;
  expect(await passes()).toBe(false);
  addRubricVersion(
    banca.db,
    inProject.project.id,
    rubricSchema.parse({ name: 'support', dimensions: [{ ...SUPPORT_RUBRIC.dimensions[0], pass: 'fail' }] }),
  );
  expect(await passes()).toBe(true);
});

test('too few labels: it says how many more, and queues those once', async () => {
  const { at, start, base } = setUp({ labelled: 21 });
  const plan = () => banca.admin.get(`${at}/plan`);
  expect(await plan()).toMatchObject({
    labels: { dev: 11, validation: 10 },
    lacking: { dev: 4, validation: 5 },
    canQueue: 9,
    queued: 0,
  });
  await expect(start()).rejects.toThrow(': 400 ');
  for (const _twice of [1, 2]) await banca.admin.post(`${at}/labels`, {});
  expect(await plan()).toMatchObject({ canQueue: 0, queued: 9 });
  for (let left = 9; left > 0; left--) {
    const { item } = await banca.admin.post(`${base}/next`, {});
    await banca.admin.put(`${base}/reviews/${crypto.randomUUID()}`, {
      item: item.id,
      scores: { quality: labelOf(item.response) },
    });
  }
  expect(await plan()).toMatchObject({ lacking: { dev: 0, validation: 0 } });
  expect(model.calls).toEqual([]);
});

test('a lone dev label that a confident judge contradicts is offered for a second opinion', async () => {
  const items = supportItems(8);
  const judged = (id, confidence) => ({ id, rater: 'sure', kind: 'judge', score: 'fail', confidence });
  const ratings = [
    ...['s1', 's2', 's3', 's5'].map((id) => ({ id, rater: 'first', score: 'pass' })),
    { id: 's5', rater: 'second', score: 'pass' },
    // s2 is validation, the judge doubts s3, and two people scored s5.
    ...[judged('s1', 0.95), judged('s2', 0.95), judged('s3', 0.6), judged('s5', 0.95)],
  ];
  const { base } = setUp({ items, ratings });
  const offered = () => banca.admin.get(`${base}/second-opinions?judge=sure`);
  expect(await offered()).toMatchObject({ items: [{ id: 's1' }], waiting: 0 });
  for (const _twice of [1, 2]) await banca.admin.post(`${base}/second-opinions`, { judge: 'sure' });
  expect(await offered()).toEqual({ items: [], waiting: 1 });
  expect((await banca.admin.post(`${base}/next`, {})).item.id).toBe('s1');
});

describe('at work', () => {
  const NAME = 'Ana’s "tone" $judge/1';
  let project: ReturnType<typeof setUp>;
  let cwd: string;
  let sent: Map<string, unknown>;

  beforeAll(async () => {
    script = STAND_INS.fromExamples;
    project = setUp({ items: supportItems(100), labelled: 80, name: NAME });
    const { versionId } = await project.improve();
    await project.use(versionId);
    await project.score(versionId);
    sent = new Map(
      model.calls
        .filter(({ prompt }) => prompt.includes('<example>'))
        .map(({ response, body }) => [body.messages[0].content, response]),
    );
    cwd = scratchFolder();
    const { stderr } = await cli(
      [
        'export',
        '--project',
        project.slug,
        '--what',
        'judge',
        '--judge',
        NAME,
        '--out',
        'judge.json',
        '--data',
        banca.data,
      ],
      { cwd },
    );
    expect(stderr).toContain('holds the text of');
  });
  beforeEach(() => {
    script = STAND_INS.fromExamples;
  });

  test('the exported judge gives the project’s scores in a fresh installation, with the same prompts', async () => {
    writeFileSync(join(cwd, 'items.jsonl'), jsonl(...project.items));
    await cli(['judge', 'items.jsonl', '--from', 'judge.json', '--base-url', model.url, '--out', 'fresh.csv'], { cwd });
    await cli(['export', '--project', project.slug, '--what', 'judges', '--out', 'own.jsonl', '--data', banca.data], {
      cwd,
    });
    const lines = (name: string) => readFileSync(join(cwd, name), 'utf8').trim().split('\n');
    const own = lines('own.jsonl')
      .map((line) => JSON.parse(line))
      .filter(({ rater }) => rater.endsWith('v2'));
    expect(own).toHaveLength(100);
    expect(
      lines('fresh.csv')
        .slice(1)
        .map((line) => /^(s\d+),.*,quality,(\w+),/.exec(line).slice(1))
        .sort(),
    ).toEqual(own.map(({ id, score }) => [id, score]).sort());
    expect([model.calls.length, prompts().filter((prompt) => !sent.has(prompt))]).toEqual([100, []]);
  });

  test('the route scores with the version in use, and stores nothing', async () => {
    const route = (name: string) => `${project.base}/judges/${encodeURIComponent(name)}/score`;
    const changes = () =>
      banca.db.get(
        'SELECT (SELECT count(*) FROM items) + (SELECT count(*) FROM ratings) + (SELECT count(*) FROM judge_replies) AS n',
      );
    const before = changes();
    const { input, response } = project.items[7];
    for (const item of [
      { input, response },
      {
        messages: [
          { role: 'user', content: input },
          { role: 'assistant', content: response },
        ],
      },
    ]) {
      expect(await banca.admin.post(route(NAME), { item })).toEqual({
        judge: `${NAME} v2`,
        dimensions: [{ id: 'quality', outcome: 'scored', score: 'fail', passes: false, reason: '' }],
      });
    }
    expect([prompts().map((prompt) => sent.get(prompt)), changes()]).toEqual([[response, response], before]);
    await expect(banca.admin.post(route('nobody'), { item: { response } })).rejects.toThrow(': 404 ');
    await expect(banca.admin.post(route(NAME), { item: {} })).rejects.toThrow(': 400 ');
  });

  const code = () => snippets(banca.url, project.slug, NAME);
  const run = async (command: string, args: string[], more = {}) =>
    (
      await promisify(execFile)(command, args, {
        cwd,
        env: { ...process.env, BANCA_TOKEN: banca.admin.token, MODEL_URL: model.url, ...more },
      })
    ).stdout;

  test('the snippets for TypeScript, Python and curl run as they are shown', async () => {
    mkdirSync(join(cwd, 'node_modules'));
    symlinkSync(resolve('.'), join(cwd, 'node_modules/banca'));
    writeFileSync(join(cwd, 'snippet.mjs'), code().TypeScript);
    expect(await run(process.execPath, ['snippet.mjs'])).toBe('quality scored pass\n');
    expect(await run('python3', ['-c', code().Python])).toBe('quality scored pass\n');
    expect(JSON.parse(await run('sh', ['-c', code().curl])).dimensions).toMatchObject([{ score: 'pass' }]);
  });

  const OUTPUTS = ['It ships tomorrow.', 'It ships tomorrow, I promise.'];

  test('the promptfoo assertion passes one response and fails another', async () => {
    const assertion = new Function('output', 'context', 'process', parse(code().promptfoo).defaultTest.assert[0].value);
    const results = OUTPUTS.map((output) =>
      assertion(output, { prompt: 'Where is it?' }, { env: { BANCA_TOKEN: banca.admin.token } }),
    );
    expect(await Promise.all(results)).toEqual([
      { pass: true, score: 1, reason: 'quality: pass' },
      { pass: false, score: 0, reason: 'quality: fail' },
    ]);
  });

  // promptfoo brings over 500 packages, so it is no dependency of ours.
  test.skipIf(!process.env.PROMPTFOO)('and so it does in promptfoo itself (set PROMPTFOO to its program)', async () => {
    const tests = JSON.stringify(OUTPUTS.map((reply) => ({ vars: { reply } })));
    writeFileSync(
      join(cwd, 'promptfooconfig.yaml'),
      `prompts: ['{{reply}}']\nproviders: [echo]\ntests: ${tests}\n${code().promptfoo}`,
    );
    const quiet = {
      PROMPTFOO_DISABLE_TELEMETRY: '1',
      PROMPTFOO_DISABLE_UPDATE: '1',
      PROMPTFOO_CONFIG_DIR: cwd,
      PROMPTFOO_FAILED_TEST_EXIT_CODE: '0',
    };
    await run(process.env.PROMPTFOO, ['eval', '--no-share', '--output', 'out.json'], quiet);
    const { results } = JSON.parse(readFileSync(join(cwd, 'out.json'), 'utf8')).results;
    expect(
      results
        .sort((a, b) => a.testIdx - b.testIdx)
        .map(({ success, gradingResult }) => [success, gradingResult.componentResults[0].reason]),
    ).toEqual([
      [true, 'quality: pass'],
      [false, 'quality: fail'],
    ]);
  });
});
