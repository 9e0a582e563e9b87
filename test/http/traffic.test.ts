import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { context, trace } from '@opentelemetry/api';
import { OTLPTraceExporter as JsonExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { OTLPTraceExporter as ProtobufExporter } from '@opentelemetry/exporter-trace-otlp-proto';
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-base';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { dayAt } from '../../server/domain/days.ts';
import { DEFAULT_TRAFFIC } from '../../server/domain/traffic.ts';
import { judgeSettings } from '../../server/judges/api/judge-settings.ts';
import { addVersion } from '../../server/judges/versions.ts';
import { insertWebhook, queueDelivery } from '../../server/monitoring/store/webhooks.ts';
import { setBatchState } from '../../server/projects/store/batches.ts';
import { eachItem } from '../../server/projects/store/items.ts';
import { banca as cli } from '../support/cli.ts';
import { scratchFolder } from '../support/files.ts';
import { type ModelServer, startModelServer } from '../support/model-server.ts';
import { seedBatch, seedProject } from '../support/seed.ts';
import { apiClient, type Banca, startBanca } from '../support/server.ts';
import { jsonl } from '../support/traces.ts';
import { dayOfTraffic, daysUpTo, PASS_FAIL, sendJudged, truthOf } from '../support/traffic.ts';

let banca: Banca;
let model: ModelServer;
let projects = 0;
beforeAll(async () => {
  model = await startModelServer(truthOf);
  banca = await startBanca({ env: { BANCA_MODELS_LOCAL_URL: model.url } });
});
afterAll(() => Promise.all([banca.close(), model.close()]));

const until = (isDone: () => unknown) => vi.waitUntil(isDone, { timeout: 30_000, interval: 100 });

function setUp() {
  const slug = `p${++projects}`;
  const inProject = seedProject(banca.db, slug, { rubric: PASS_FAIL });
  const base = `/projects/${slug}`;
  return {
    ...{ slug, inProject, base },
    stored: () => [...eachItem(banca.db, inProject.project.id)].map(({ item }) => item),
    post: (path: string, body: unknown) => banca.admin.send('POST', `${base}/${path}`, body),
    rule: (rule: object) => banca.admin.put(`${base}/traffic`, { ...DEFAULT_TRAFFIC, ...rule }),
  };
}

describe('items and scores', () => {
  test('are stored all or none, and a repeat changes nothing', async () => {
    const { post, stored } = setUp();
    const first = {
      id: 1,
      question: 'Q',
      answer: 'A',
      model: 'm1',
      prompt_version: 'v7',
      metadata: { paid: true },
      at: '2026-03-14T09:30:00Z',
    };
    const chat = {
      id: 'c',
      messages: [
        { role: 'user', content: 'Hi' },
        { role: 'assistant', content: 'Hello' },
      ],
    };
    expect((await post('items', { items: [first, chat] })).body).toEqual({ added: 2, unchanged: 0 });
    expect((await post('items', { items: [chat, Object.fromEntries(Object.entries(first).reverse())] })).body).toEqual({
      added: 0,
      unchanged: 2,
    });
    expect(stored()).toMatchObject([
      {
        id: '1',
        input: 'Q',
        response: 'A',
        generator: 'm1',
        fields: { prompt_version: 'v7', paid: 'true', at: first.at },
      },
      { id: 'c', input: 'Hi', response: 'Hello', messages: chat.messages, fields: { at: expect.stringMatching(/Z$/) } },
    ]);
    const good = { id: 'new', response: 'A' };
    for (const [bad, status, told] of [
      [{ ...first, answer: 'B' }, 409, 'other content'],
      [{ ...good, response: 'B' }, 409, 'other content'],
      [{ id: 'x', input: 'Q' }, 400, 'no "response"'],
      [{ id: 'x', response: 'A', at: 'yesterday' }, 400, 'ISO 8601'],
      ['text', 400, 'not an object'],
    ] as const) {
      const answer = await post('items', { items: [good, bad] });
      expect([answer.status, answer.body.error.message]).toEqual([
        status,
        expect.stringMatching(new RegExp(`^items\\[1\\]: .*${told}`)),
      ]);
    }
    expect((await post('items', { items: Array(1001).fill(good) })).status).toBe(413);
    expect((await post('items', { items: [{ ...good, response: 'x'.repeat(21 * 2 ** 20) }] })).status).toBe(413);
    expect((await post('items', '{"items": [')).status).toBe(400);
    expect(stored()).toHaveLength(2);

    const score = (item, value) =>
      post('judge-scores', {
        judge: 'outside',
        scores: [
          { item: 'c', score: 'pass' },
          { item, dimension: 'quality', score: value },
        ],
      });
    expect((await score('gone', 'pass')).body.error.message).toContain('scores[1]: there is no item "gone"');
    expect((await score(1, 'maybe')).body.error.message).toContain('scores[1]: "maybe" is not a score');
    expect([(await score(1, 'FAIL')).body, (await score(1, false)).body, (await score(1, 'pass')).body]).toEqual([
      { added: 2, unchanged: 0 },
      { added: 0, unchanged: 2 },
      { added: 1, unchanged: 1 },
    ]);
  });

  test('are masked and sampled on the way in, and an erased one stays out', async () => {
    const { post, stored, rule, base, slug } = setUp();
    await rule({ mask: true, sampling: 0.25 });
    const items = dayOfTraffic('2026-03-14', 400, 0).map((item) => ({ ...item, input: 'I am someone@example.com' }));
    await sendJudged(banca.admin, slug, items);
    const kept = stored();
    // A quarter of 400 is 100, give or take 26.
    expect([Math.abs(kept.length - 100) < 35, new Set(kept.map(({ input }) => input))]).toEqual([
      true,
      new Set(['I am [EMAIL]']),
    ]);
    await banca.admin.post(`${base}/erasures`, { item: kept[0].id, others: [] });
    expect((await post('items', { items })).body).toEqual({
      added: 0,
      unchanged: kept.length - 1,
      skipped: 401 - kept.length,
    });
  });

  test('a kill during intake loses nothing that was acknowledged, and stores no half batch', async () => {
    const { post, stored } = setUp();
    const acknowledged: string[] = [];
    const senders = [0, 1, 2].map(async (sender) => {
      for (let batch = 0; ; batch++) {
        const items = Array.from({ length: 100 }, (_, at) => ({ id: `${sender}-${batch}-${at}`, response: 'A' }));
        if ((await post('items', { items }).catch(() => undefined))?.status !== 200) return;
        acknowledged.push(...items.map(({ id }) => id));
      }
    });
    await until(() => acknowledged.length >= 2000);
    await banca.stop('SIGKILL');
    await Promise.all(senders);
    await banca.start();
    const ids = new Set(stored().map(({ id }) => id));
    expect([acknowledged.filter((id) => !ids.has(id)), ids.size % 100]).toEqual([[], 0]);
  });
});

test.each([
  ['JSON', JsonExporter, 'none'],
  ['gzipped JSON', JsonExporter, 'gzip'],
  ['protobuf', ProtobufExporter, 'none'],
  ['gzipped protobuf', ProtobufExporter, 'gzip'],
])(
  'the OpenTelemetry SDK sends a trace as %s, in pieces, out of order and twice',
  async (_, Exporter, compression: any) => {
    const { base, stored, rule, inProject } = setUp();
    await rule({ mask: true });
    const recorded = new InMemorySpanExporter();
    const tracer = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(recorded)] }).getTracer('shop');
    const start = Date.parse('2026-03-14T09:30:00Z');
    const root = tracer.startSpan('request', { startTime: new Date(start), attributes: { 'banca.prompt_version': 7 } });
    const said = (role: string, content: string) => ({ role, parts: [{ type: 'text', content }] });
    const history = [
      said('user', 'Olá, sou someone@example.com'),
      said('assistant', 'Oi'),
      said('user', 'Prazo?'),
      said('assistant', 'Amanhã'),
    ];
    for (const turn of [1, 3]) {
      const attributes = {
        'gen_ai.request.model': 'm1',
        'gen_ai.input.messages': JSON.stringify(history.slice(0, turn)),
        'gen_ai.output.messages': JSON.stringify([history[turn]]),
      };
      tracer
        .startSpan(
          'chat',
          { attributes, startTime: new Date(start + turn * 1000) },
          trace.setSpan(context.active(), root),
        )
        .end(new Date(start + turn * 1000 + 500));
    }
    root.end(new Date(start + 9000));
    const { token } = await banca.admin.post(`${base}/service-tokens`, { label: 'shop', scope: 'write' });
    const exporter = new Exporter({
      url: `${banca.url}/api/v1${base}/otlp/v1/traces`,
      headers: { authorization: `Bearer ${token}` },
      compression,
    });
    const spans = recorded.getFinishedSpans();
    for (const at of [2, 0, 1, 0])
      expect(await new Promise((done) => exporter.export([spans[at]], done))).toEqual({ code: 0 });
    await exporter.shutdown();
    expect(stored()).toMatchObject([
      {
        id: root.spanContext().traceId,
        generator: 'm1',
        response: 'Amanhã',
        messages: ['Olá, sou [EMAIL]', 'Oi', 'Prazo?', 'Amanhã'].map((content) => ({ content })),
        fields: { at: '2026-03-14T09:30:00.000Z', prompt_version: '7' },
      },
    ]);
    expect(
      JSON.stringify(banca.db.all('SELECT span FROM traffic_spans WHERE project_id = ?', inProject.project.id)),
    ).not.toContain('example.com');
  },
);

test('a service token does one thing in one project, is no rater, and can be revoked', async () => {
  const [{ base }, other] = [setUp(), setUp()];
  const make = async (scope) =>
    apiClient(banca.url, (await banca.admin.post(`${base}/service-tokens`, { label: scope, scope })).token);
  const [writer, reader] = [await make('write'), await make('read')];
  const statuses = (client, at = base) =>
    Promise.all(
      [
        ['POST', 'items', { items: [{ id: 'a', response: 'A' }] }],
        ['GET', 'ratings'],
        ['GET', 'alerts'],
        ['POST', 'next', {}],
        ['GET', 'service-tokens'],
      ].map(async ([method, path, body]: any) => (await client.send(method, `${at}/${path}`, body)).status),
    );
  expect([await statuses(writer), await statuses(reader), await statuses(writer, other.base)]).toEqual([
    [200, 403, 403, 403, 403],
    [403, 200, 200, 403, 403],
    [403, 403, 403, 403, 403],
  ]);
  await banca.admin.delete(`${base}/service-tokens/${(await banca.admin.get(`${base}/service-tokens`)).tokens[0].id}`);
  expect(await statuses(writer)).toEqual([401, 401, 401, 401, 401]);
});

test('the cursor misses and repeats nothing, even of ratings that show only after later ones', async () => {
  const { base, slug, inProject } = setUp();
  const seen: string[] = [];
  let next = '';
  async function drain() {
    for (;;) {
      const page = await banca.admin.get(`${base}/ratings?limit=3&after=${next}`);
      expect(page.next).toMatch(/^[\w-]+$/);
      next = page.next;
      if (page.ratings.length === 0) return;
      seen.push(...page.ratings.map(({ item, rater }) => `${item} ${rater}`));
    }
  }
  await drain();
  const [early, late] = [dayOfTraffic('2026-03-14', 7, 0), dayOfTraffic('2026-03-15', 4, 0)];
  await sendJudged(banca.admin, slug, early);
  const batch = seedBatch(inProject, { ratings: early.map(({ id }) => ({ id, rater: 'slow import', score: 'pass' })) });
  setBatchState(banca.db, inProject.project.id, batch, 'writing');
  await Promise.all([drain(), sendJudged(banca.admin, slug, late)]);
  await drain();
  expect(seen).toEqual([...early, ...late].map(({ id }) => `${id} watcher`));
  for (const state of ['active', 'revoked', 'active'] as const) {
    setBatchState(banca.db, inProject.project.id, batch, state);
    await drain();
  }
  expect(seen.slice(11)).toEqual(early.map(({ id }) => `${id} slow import`));
  expect((await banca.admin.get(`${base}/ratings?limit=1`)).ratings).toMatchObject([
    { kind: 'judge', dimension: 'quality', score: 'pass' },
  ]);
  expect((await banca.admin.send('GET', `${base}/ratings?after=x`)).status).toBe(400);
});

async function receiver(answer: (count: number) => [number, object?]) {
  const got: { headers: any; body: string; url: string }[] = [];
  const server = createServer(async (request, response) => {
    const count = got.push({
      headers: request.headers,
      url: request.url,
      body: Buffer.concat(await request.toArray()).toString(),
    });
    response.writeHead(...(answer(count) as [number])).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const { port } = server.address() as AddressInfo;
  return { got, port, url: `http://127.0.0.1:${port}` };
}

describe('a fortnight', () => {
  const days = daysUpTo(dayAt(Date.now()), 14);

  test('with a fall on one day raises one quality alert, which goes once to each webhook', async () => {
    const { base, slug } = setUp();
    const [json, slack] = [await receiver((count) => [count === 1 ? 500 : 204]), await receiver(() => [200])];
    const { secret } = await banca.admin.post(`${base}/webhooks`, { url: json.url, allowPrivate: true });
    await banca.admin.post(`${base}/webhooks`, { url: slack.url, format: 'slack', allowPrivate: true });
    const traffic = days.map((day, at) => dayOfTraffic(day, 300, at >= 10 ? 37 : 10));
    for (const items of traffic) await sendJudged(banca.admin, slug, items);
    const { alerts } = await banca.admin.get(`${base}/alerts`);
    expect(alerts).toMatchObject([
      {
        kind: 'quality',
        dimension: 'quality',
        day: days[10],
        now: { count: 189, of: 300 },
        before: { count: 1890, of: 2100 },
      },
    ]);

    const late = await receiver(() => [200]);
    await banca.admin.post(`${base}/webhooks`, { url: late.url, allowPrivate: true });
    await until(() => json.got.length === 2);
    await banca.stop();
    await banca.start();
    const { webhooks } = await banca.admin.get(`${base}/webhooks`);
    await banca.admin.post(`${base}/webhooks/${webhooks[2].id}/tests`, {});
    await until(() => late.got.length > 0);
    expect([json.got.length, slack.got.length, late.got.map(({ body }) => JSON.parse(body).type)]).toEqual([
      2,
      1,
      ['test'],
    ]);
    const [{ headers: first }, { headers, body }] = json.got;
    // Standard Webhooks: HMAC-SHA256 of "id.timestamp.body", under the base64 after "whsec_".
    const signed = createHmac('sha256', Buffer.from(secret.slice(6), 'base64')).update(
      `${headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`,
    );
    expect([headers['webhook-signature'], headers['webhook-id']]).toEqual([
      `v1,${signed.digest('base64')}`,
      first['webhook-id'],
    ]);
    expect(JSON.parse(body)).toMatchObject({
      type: 'alert.quality',
      data: { day: days[10], link: expect.stringContaining(`/p/${slug}/results/live`) },
    });
    expect(JSON.parse(slack.got[0].body).text).toContain('63% (189/300) of responses passed on Quality, against 90%');
    expect(body + slack.got[0].body).not.toMatch(/Reply|Question/);

    // The command gives the same from files.
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'items.jsonl'), jsonl(...traffic.flat()));
    writeFileSync(
      join(cwd, 'scores.csv'),
      `id,rater,score\n${traffic
        .flat()
        .map((item) => `${item.id},watcher,${truthOf(item)}`)
        .join('\n')}`,
    );
    writeFileSync(join(cwd, 'rubric.yaml'), JSON.stringify(PASS_FAIL));
    const files =
      'results --judges scores.csv --judge watcher --items items.jsonl --rubric rubric.yaml --by day --json --html r.html';
    const fromFiles = (await cli(files.split(' '), { cwd })).json();
    expect(fromFiles).toEqual(await banca.admin.get(`${base}/results?judge=watcher&by=day`));
    expect(
      fromFiles.dimensions[0].groups.map((one) => [
        one.value,
        one.items,
        one.judgePassRate.value,
        one.correctedPassRate.value,
      ]),
    ).toEqual(days.map((day, at) => [day, 300, at >= 10 ? 0.63 : 0.9, null]));
    expect(readFileSync(join(cwd, 'r.html'), 'utf8')).toMatch(/Quality fell.*Pass rate by day/s);
  });

  test('with a judge that drifts raises the other', async () => {
    const { base, slug, inProject } = setUp();
    for (const [at, day] of days.entries()) {
      const items = dayOfTraffic(day, 200, 30);
      await sendJudged(banca.admin, slug, items, at < 9 ? truthOf : () => 'pass');
      seedBatch(inProject, {
        ratings: items.slice(0, 30).map((item) => ({ id: item.id, rater: 'first', score: truthOf(item) })),
      });
    }
    expect((await banca.admin.get(`${base}/alerts`)).alerts).toMatchObject([
      { kind: 'judge', day: days[9], now: { count: 81, of: 90 }, before: { count: 210, of: 210 } },
    ]);
    const last = (await banca.admin.get(`${base}/results?by=day`)).dimensions[0].groups.at(-1);
    expect([last.judgePassRate.value, last.correctedPassRate.value]).toEqual([1, expect.closeTo(0.7, 5)]);
  });
});

test('only the administrator may allow a private address, a name is checked too, and no redirect is followed', async () => {
  const { base, slug, inProject } = setUp();
  const target = await receiver(() => [200]);
  const owner = banca.addUser('Owner', 'owner', slug);
  for (const body of [
    { url: target.url },
    { url: `http://localhost:${target.port}` },
    { url: target.url, allowPrivate: true },
  ])
    expect((await owner.send('POST', `${base}/webhooks`, body)).status).toBe(403);
  const redirecting = await receiver(() => [307, { location: target.url }]);
  const { id } = await banca.admin.post(`${base}/webhooks`, { url: redirecting.url, allowPrivate: true });
  await banca.admin.post(`${base}/webhooks/${id}/tests`, {});
  // As if the address had been public when it was added.
  const stored = {
    url: `http://localhost:${target.port}/`,
    format: 'json' as const,
    secret: 'whsec_c2VjcmV0',
    allowPrivate: 0,
  };
  queueDelivery(banca.db, insertWebhook(banca.db, inProject.project.id, stored), 'test 1', '{}', 'waiting');
  const results = async () =>
    (await owner.get(`${base}/webhooks`)).webhooks.map(({ deliveries }) => deliveries[0].result);
  await until(async () => (await results()).every(Boolean));
  expect([await results(), target.got]).toEqual([['307', 'private'], []]);
  await banca.admin.delete(`${base}/webhooks/${id}`);
});

test('the standing rule judges by itself, across a restart and a renaming, and keeps live items from the ordinary queue', async () => {
  const { base, post, rule, inProject } = setUp();
  const { judgeId } = addVersion(inProject, {
    judge: 'Tone',
    config: { kind: 'model', connection: 'local', settings: judgeSettings({ model: 'm1' }) },
    current: true,
  });
  await post('items', { items: dayOfTraffic(dayAt(Date.now()), 20, 10) });
  expect((await banca.admin.post(`${base}/next`, {})).item).not.toBeNull();
  await rule({ judge: 'Tone', dailyReviews: 5 });
  await banca.admin.put(`${base}/judges/${judgeId}/name`, { name: 'Voice' });
  await banca.stop();
  await banca.start();
  await until(async () => (await banca.admin.get(`${base}/traffic`)).toJudge === 0);
  expect([
    model.calls.length,
    (await banca.admin.get(`${base}/results?judge=Voice`)).dimensions[0].judgePassRate.value,
  ]).toEqual([20, 0.9]);
  expect(
    (await banca.addUser('Reviewer', 'reviewer', inProject.project.slug).post(`${base}/next`, {})).item,
  ).toBeNull();
});
