import { randomUUID } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { banca as cli } from '../support/cli.ts';
import { scratchFile } from '../support/files.ts';
import { type ModelServer, startModelServer } from '../support/model-server.ts';
import { AFTER, BEFORE, CLARITY, csvOf, EXPECTED, EXPERTS, roundRows } from '../support/rounds.ts';
import { seedBatch, seedProject, someItems } from '../support/seed.ts';
import { type Banca, ROUTES, startBanca, upload } from '../support/server.ts';

let banca: Banca;
let model: ModelServer;

beforeAll(async () => {
  const levels = [{ value: '3', description: 'One rereading is enough.' }];
  model = await startModelServer(() => JSON.stringify({ levels }));
  banca = await startBanca({ env: { BANCA_MODELS_LOCAL_URL: model.url } });
});
afterAll(() => Promise.all([banca?.close(), model?.close()]));

let projects = 0;

/** Three experts, of whom the third is a lead, and a lead who does not score. */
function team(items = someItems(60)) {
  const slug = `team-${++projects}`;
  const inProject = seedProject(banca.db, slug, { rubric: CLARITY, items });
  const at = `/projects/${slug}`;
  const experts = EXPERTS.map((name, index) => banca.addUser(name, index === 2 ? 'lead' : 'reviewer', slug));
  const lead = banca.addUser('Lead', 'lead', slug);
  const people = experts.map(({ user }) => user.id);
  const desk = (who) => who.post(`${at}/desk`, { user: who.user.id, version: 0 });
  const send = (who, item: string, clarity: number, more = {}) =>
    who.put(`${at}/desk/reviews/${randomUUID()}`, {
      user: who.user.id,
      item,
      scores: { clarity },
      notCovered: false,
      ...more,
    });

  /** Each scores as far as `scores` goes, as a program would. Returns the items in their order. */
  async function score(scores: string[], note = (_expert: number): string | undefined => undefined, who = [0, 1, 2]) {
    const order: string[] = [];
    for (const index of who) {
      for (const [place, three] of scores.entries()) {
        order[place] = (await experts[index].post(`${at}/next`)).item.id;
        const body = { item: order[place], scores: { clarity: Number(three[index]) }, note: note(index) };
        await experts[index].put(`${at}/reviews/${randomUUID()}`, body);
      }
    }
    return order;
  }
  const start = async (body: object = { source: 'drawn', size: 20 }) => {
    const { id } = await lead.post(`${at}/rounds`, { people, ...body });
    return { id, round: `${at}/rounds/${id}` };
  };
  async function hold(scores: string[], body?: object, hideNames = false) {
    const started = await start(body);
    const order = await score(scores);
    await lead.post(`${started.round}/close`, { hideNames });
    return { ...started, order, about: (place: number) => ({ item: order[place], dimension: 'clarity' }) };
  }
  const dispute = (who, round: string, subject: Record<string, string>) =>
    who.get(`${round}/dispute?${new URLSearchParams(subject)}`);
  const finish = async (round: string) =>
    lead.post(`${round}/finish`, { stamp: (await lead.get(`${round}/meeting`)).draft.stamp });
  const settle = (subject: object, value: number, reason: string) =>
    lead.post(`${at}/decisions`, { ...subject, value, reason, rubricVersion: 1, replaces: null });
  const reword = (round: string, description: string, replaces = 'The text is partly clear.') =>
    lead.send('PUT', `${round}/wording`, {
      dimension: 'clarity',
      levels: [{ level: '3', description, replaces }],
      why: 'It was vague.',
    });
  const matches = async (filter: Record<string, string>) =>
    (await lead.get(`${at}/data/table/matches?${new URLSearchParams(filter)}`)).items;
  return {
    inProject,
    at,
    experts,
    lead,
    people,
    desk,
    send,
    score,
    start,
    hold,
    dispute,
    finish,
    settle,
    reword,
    matches,
  };
}

const alphaOf = ({ dimensions }) => dimensions[0].alpha.value;

describe('an open round', () => {
  test('gives everyone the same items ahead of their queue, under its own rubric, and shows the lead who has finished', async () => {
    const { at, experts, lead, desk, score, start } = team();
    await desk(experts[0]);
    const { id } = await start();
    await lead.post(`${at}/rubrics`, { rubric: { ...CLARITY, title: 'Newer' }, basedOn: 1 });
    const desks = await Promise.all(experts.map(desk));
    expect(new Set(desks.map(({ tasks }) => JSON.stringify(tasks))).size).toBe(1);
    expect(desks[0]).toMatchObject({ version: 1, left: 20, round: { id, items: 20, isOpen: true } });

    const order = await score(BEFORE, undefined, [0]);
    await score(BEFORE.slice(0, 5), undefined, [1]);
    await experts[1].post(`${at}/desk/skips`, {
      user: experts[1].user.id,
      item: order[5],
      reason: 'expertise',
      round: id,
    });
    expect((await desk(experts[1])).tasks[0].item.id).toBe(order[6]);
    const [{ people }] = (await lead.get(`${at}/rounds`)).rounds;
    expect(people.map(({ scored, skipped }) => [scored, skipped])).toEqual([
      [20, 0],
      [5, 1],
      [0, 0],
    ]);
    expect((await experts[0].get(`${at}/rounds`)).rounds[0]).toMatchObject({ people: [], left: 0 });

    const after = await desk(experts[0]);
    expect(after.version).toBe(2);
    for (const { tasks } of [after, await desk(lead)])
      expect(tasks.filter(({ item }) => order.includes(item.id))).toEqual([]);
  });

  test('no answer to a participant, even a lead, changes with what the others have scored or written', async () => {
    const answers: Record<string, string>[] = [];
    const { at, experts, score, send, start, inProject } = team(someItems(20));
    const { id, round } = await start();
    const order = await score(BEFORE, () => 'firstword', [0, 1]);
    const numbers = (await experts[2].get(`${at}/data/table/matches`)).items;
    const query = new URLSearchParams({
      item: order[0],
      id: order[0],
      dimension: 'clarity',
      kind: 'note',
      judge: 'none',
      scores: 'true',
      items: numbers.join(),
    });
    const reads = ROUTES.filter(
      ({ method, path }) => method === 'GET' && path.startsWith('/projects/:project') && !path.endsWith('/live'),
    )
      .map(({ path }) => `${path.replace(':project', inProject.project.slug).replace(/:\w+/, String(id))}?${query}`)
      .concat(['human', 'gold'].map((what) => `${at}/export?what=${what}&format=csv`))
      .concat(['disputed', 'commented', 'failing', 'has-gold'].map((show) => `${at}/data/table/matches?show=${show}`));
    async function listen() {
      const said: any = {};
      for (const path of reads) said[path] = (await experts[2].send('GET', path)).body;
      // The stream's cursor moves on with any write, and tells nothing of a score.
      delete said[reads.find((path) => path.startsWith(`${at}/ratings?`))].next;
      said.ratings = await experts[2].post(`${at}/data/item/ratings`, { item: order[0] });
      said.desk = await experts[2].post(`${at}/desk`, { user: experts[2].user.id, version: 1 });
      const text = (body) =>
        (Buffer.isBuffer(body) ? String(body) : JSON.stringify(body)).replace(/\d{4}-\d\d-\d\d[T ][\d:.]+/g, '');
      answers.push(Object.fromEntries(Object.entries(said).map(([path, body]) => [path, text(body)])));
    }
    await listen();
    for (const [place, item] of order.entries())
      await send(experts[0], item, 6 - Number(BEFORE[place][0]), { round: id, note: 'secondword', notCovered: true });
    await listen();
    expect(reads.length).toBeGreaterThan(50);
    expect(answers[1]).toEqual(answers[0]);
    expect(JSON.stringify(answers)).not.toMatch(/firstword|secondword/);
    for (const path of [`${round}/meeting`, `${round}/live`, `${at}/export?what=human&format=banca`])
      expect((await experts[2].send('GET', path)).status, path).toBe(409);
    expect((await experts[2].get(`${at}/export-notes`)).inOpenRound).toBe(40);
  });

  test('refuses a second one, too few people or items and a file of its name, and is cancelled only while empty', async () => {
    const { at, experts, lead, people, score, start, desk } = team();
    const refusal = async (body: object) =>
      (await lead.send('POST', `${at}/rounds`, { source: 'drawn', size: 20, people, ...body })).body.error.message;
    expect(await refusal({ people: [people[0], people[0]] })).toContain('at least two people');
    expect(await refusal({ people: [people[0], 999999] })).toContain('no longer in the project');
    expect(await refusal({ source: 'same' })).toContain('could be given 0 items');
    const first = await start();
    expect(await refusal({})).toContain('still scoring round 1');
    expect((await lead.send('POST', `${first.round}/close`, { hideNames: false })).status).toBe(409);
    for (const _twice of [1, 2]) await lead.delete(first.round);
    expect((await desk(experts[0])).round).toBeNull();

    const { round } = await start();
    await score(['333'], undefined, [0]);
    expect((await lead.send('DELETE', round)).status).toBe(409);
    const file = upload({ 'old.csv': csvOf('id,rater,clarity,round', roundRows(BEFORE, '1')) });
    expect((await lead.send('POST', `${at}/imports`, file)).body.error.message).toContain(
      'round 1, which is being scored',
    );
    await lead.post(`${round}/people`, { user: lead.user.id });
    expect((await desk(lead)).left).toBe(20);
  });

  test('a delayed review still joins it after it closes, but not once its author has opened the meeting', async () => {
    const { at, experts, lead, score, send, start } = team();
    const { id, round } = await start();
    const order = await score(BEFORE, undefined, [0, 1]);
    await lead.post(`${round}/close`, { hideNames: false });
    await send(experts[2], order[0], 3, { round: id });
    await experts[2].get(`${round}/meeting`);
    await send(experts[2], order[1], 2, { round: id });
    await send(experts[0], order[0], 5, { round: id });
    const { dimensions, rounds } = await lead.get(`${at}/agreement`);
    expect([rounds[0].dimensions[0].ratings, dimensions[0].ratings]).toEqual([41, 41]);
    expect(dimensions[0].distribution).toEqual(rounds[0].dimensions[0].distribution);
    const kept = await lead.post(`${at}/data/item/ratings`, { item: order[1] });
    expect(kept.ratings.at(-1)).toMatchObject({ rater: 'Expert C', value: 2, blind: false });
  });

  test('picked items stay out of the random sample, and those that were in it stay in', async () => {
    const { at, lead, inProject, hold, matches } = team();
    seedBatch(inProject, { ratings: ['i1', 'i2'].map((id) => ({ id, rater: 'Expert A', score: 3 })) });
    const items = (await matches({})).slice(0, 20);
    const sampled = await matches({ show: 'sampled' });
    await hold(BEFORE, { source: 'picked', items });
    expect(sampled).toHaveLength(2);
    expect(await matches({ show: 'sampled' })).toEqual(sampled);
    const { rounds } = await lead.get(`${at}/agreement`);
    expect(alphaOf(rounds[0])).toBeCloseTo(EXPECTED.before, 6);
    expect(rounds[0].dimensions[0].findings).toContainEqual({ kind: 'not_random', ratings: 60 });
  });
});

describe('a meeting', () => {
  test('lists disputes worst first by boundary, and tells each expert only their own lean', async () => {
    const { at, experts, lead, hold } = team();
    const { round, order } = await hold(BEFORE);
    const meeting = await experts[0].get(`${round}/meeting`);
    expect(meeting).toMatchObject({ items: 20, disputedItems: 20, reviewers: 3 });
    // By hand: 1-4-2, 2-4-5 and 2-5-3 span three levels. A tie between boundaries goes to 3|4, the commonest.
    expect(meeting.groups[0].boundary).toEqual([3, 4]);
    expect(
      meeting.groups[0].entries
        .slice(0, 3)
        .map(({ scores }) => scores.join(''))
        .sort(),
    ).toEqual(['124', '235', '245']);
    expect(meeting.groups.map(({ boundary, entries }) => [boundary.join(), entries.length])).toEqual([
      ['3,4', 13],
      ['2,3', 6],
      ['1,2', 1],
    ]);
    expect(meeting.own).toMatchObject([{ leniency: { value: -0.45 }, lower: { length: 12 }, higher: { length: 7 } }]);
    expect(meeting.own[0].lower.find(({ item }) => item === order[1])).toMatchObject({ own: 1, others: [2, 4] });
    expect((await experts[1].get(`${round}/meeting`)).own[0].leniency.value).toBe(0.45);
    expect((await lead.get(`${round}/meeting`)).own).toEqual([]);

    const outsider = banca.addUser('Outsider', 'reviewer', at.split('/')[2]);
    expect((await outsider.get(`${at}/rounds`)).rounds).toEqual([]);
    for (const part of ['meeting', 'live', 'summary'])
      expect((await outsider.send('GET', `${round}/${part}`)).status).toBe(404);
  });

  test('votes and comments are kept, sent twice or withdrawn, and enter no figure or export', async () => {
    const { at, experts, lead, hold, dispute } = team();
    const { round, about } = await hold(BEFORE, undefined, true);
    const figures = async () => [
      await lead.get(`${at}/agreement`),
      String(await lead.get(`${at}/export?what=human&format=csv`)),
    ];
    const before = await figures();
    const comment = `${round}/comments/${randomUUID()}`;
    for (const expert of experts)
      for (const value of [1, 3]) await expert.put(`${round}/votes`, { ...about(1), value });
    for (const _twice of [1, 2]) await experts[0].put(comment, { ...about(1), comment: '<b>Jargon</b>' });
    await experts[2].put(`${round}/votes`, about(1));
    await experts[1].delete(comment);
    expect((await experts[0].send('PUT', `${round}/votes`, { ...about(1), value: 9 })).status).toBe(400);

    const seen = await dispute(experts[1], round, about(1));
    expect(seen.votes.map(({ value }) => value)).toEqual([3, 3]);
    expect(seen.comments).toMatchObject([{ text: '<b>Jargon</b>', name: null, isYou: false }]);
    expect(seen.opinions.map(({ value, isYou }) => [value, isYou])).toEqual([
      [1, false],
      [2, false],
      [4, true],
    ]);
    expect(
      JSON.stringify([seen, await lead.get(`${round}/meeting`), await dispute(lead, round, about(1))]),
    ).not.toContain('Expert');
    expect(await figures()).toEqual(before);
    await lead.put(`${round}/names`, { hidden: false });
    expect((await dispute(experts[1], round, about(1))).comments[0].name).toBe('Expert A');
  });

  test('follows its lead, across a restart', async () => {
    const { experts, lead, hold } = team();
    const { round, about } = await hold(BEFORE.slice(0, 2), { source: 'drawn', size: 2 });
    await lead.put(`${round}/live`, { subject: about(1) });
    await banca.stop();
    await banca.start();
    expect((await experts[0].get(`${round}/live`)).lead).toEqual({ name: 'Lead', isYou: false, subject: about(1) });
    await lead.delete(`${round}/live`);
    expect((await experts[0].get(`${round}/live`)).lead).toBeNull();
  });

  test('publishes one version, on top of any that came meanwhile, and only what the lead has read', async () => {
    const { at, experts, lead, hold, finish, settle, reword } = team();
    const { round, about } = await hold(BEFORE);
    expect((await lead.send('PUT', `${round}/examples`, { ...about(1), wanted: true })).status).toBe(409);
    for (const place of [1, 2, 3]) await settle(about(place), 2, `Reason ${place}`);
    for (const place of [1, 2]) await lead.put(`${round}/examples`, { ...about(place), wanted: true });
    await lead.put(`${round}/examples`, { ...about(2), wanted: false });
    for (const _twice of [1, 2]) expect((await reword(round, 'One rereading is enough.')).status).toBe(200);
    expect((await reword(round, 'From a stale tab.')).status).toBe(409);
    expect((await experts[0].get(at)).version).toBe(1);

    const { stamp } = (await lead.get(`${round}/meeting`)).draft;
    await lead.post(`${at}/rubrics`, { rubric: { ...CLARITY, title: 'Meanwhile' }, basedOn: 1 });
    expect((await lead.send('POST', `${round}/finish`, { stamp })).status).toBe(409);
    for (const _twice of [1, 2]) await finish(round);
    const { version, rubric } = await lead.get(at);
    expect([version, rubric.title, rubric.dimensions[0].levels[2].description]).toEqual([
      3,
      'Meanwhile',
      'One rereading is enough.',
    ]);
    expect(rubric.dimensions[0].levels[1].examples).toMatchObject([{ item: about(1).item, why: 'Reason 1' }]);

    const summary = String(await experts[0].get(`${round}/summary?format=md`));
    for (const words of [
      'version 3',
      'The text is partly clear.',
      'One rereading is enough.',
      'It was vague.',
      'Reason 1',
      'Reason 3',
      '17 disputes have not',
    ])
      expect(summary).toContain(words);
    expect(summary).not.toMatch(/Meanwhile|Expert/);
    expect((await experts[0].send('PUT', `${round}/votes`, { ...about(1), value: 2 })).status).toBe(409);
  });

  test('with its wording put back, publishes nothing', async () => {
    const { at, lead, hold, finish, reword } = team();
    const { round } = await hold(BEFORE.slice(0, 2), { source: 'drawn', size: 2 });
    await reword(round, 'Other words.');
    await reword(round, 'The text is partly clear.', 'Other words.');
    await finish(round);
    expect((await lead.get(`${at}/rounds`)).rounds).toMatchObject([{ state: 'finished', published: null }]);
    expect((await lead.get(at)).version).toBe(1);
  });

  test('a model proposes wording from the comments, without names or personal data, and nothing is stored', async () => {
    const { experts, lead, hold } = team();
    const { round, about } = await hold(BEFORE.slice(0, 2), { source: 'drawn', size: 2 });
    const ask = () => lead.send('POST', `${round}/proposals`, { ...about(0), connection: 'local', model: 'made-up' });
    expect((await ask()).body.error.message).toContain('nothing to work from');
    await experts[0].put(`${round}/comments/${randomUUID()}`, {
      ...about(0),
      comment: 'I read it twice, says someone@example.com',
    });
    expect((await ask()).body).toEqual({ levels: [{ level: '3', description: 'One rereading is enough.' }] });
    expect(model.calls.at(-1).prompt).toContain('I read it twice');
    expect(model.calls.at(-1).prompt).not.toMatch(/Expert A|someone@/);
    const { draft } = await lead.get(`${round}/meeting`);
    expect(draft.after).toEqual(draft.before);
  });

  test('an erased item leaves it with its comments and its example, and an archive brings the rest back', async () => {
    const { at, experts, lead, hold, settle, dispute } = team();
    const { round, about } = await hold(BEFORE);
    for (const [place, word] of [
      [1, 'xiloporfirina'],
      [2, 'stays'],
    ] as const) {
      await experts[0].put(`${round}/comments/${randomUUID()}`, { ...about(place), comment: word });
      await settle(about(place), 2, word);
      await lead.put(`${round}/examples`, { ...about(place), wanted: true });
    }
    await lead.put(`${round}/live`, { subject: about(1) });
    await banca.admin.post(`${at}/erasures`, { item: about(1).item });
    expect((await experts[0].get(`${round}/live`)).lead.subject).toBeNull();
    const archive = await lead.get(`${at}/export?what=human&format=banca`);
    expect(String(gunzipSync(archive))).not.toContain('xiloporfirina');

    const copy = `${at}-copy`;
    const data = ['--project', copy.split('/')[2], '--data', banca.data];
    expect((await cli(['import', scratchFile('p.banca', archive), ...data])).code).toBe(0);
    const [{ id, items }] = (await banca.admin.get(`${copy}/rounds`)).rounds;
    expect(items).toBe(19);
    expect((await banca.admin.get(`${copy}/rounds/${id}/meeting`)).draft).toEqual(
      (await lead.get(`${round}/meeting`)).draft,
    );
    expect((await dispute(banca.admin, `${copy}/rounds/${id}`, about(2))).comments).toMatchObject([
      { name: 'Expert A', text: 'stays' },
    ]);
    expect(await banca.admin.get(`${copy}/agreement`)).toEqual(await lead.get(`${at}/agreement`));
  });

  test('still opens after the levels have changed, but settles nothing', async () => {
    const { at, lead, hold, dispute, finish, reword } = team();
    const { round, about } = await hold(BEFORE);
    await reword(round, 'Other words.');
    const dimensions = [{ ...CLARITY.dimensions[0], pass: 2, levels: [{ value: 1 }, { value: 2 }] }];
    await lead.post(`${at}/rubrics`, { rubric: { ...CLARITY, dimensions }, basedOn: 1, setRatingsAside: true });
    expect((await lead.get(`${round}/meeting`)).disputedItems).toBe(20);
    expect(await dispute(lead, round, about(1))).toMatchObject({ canSettle: false, opinions: { length: 3 } });
    await finish(round);
    expect((await lead.get(at)).version).toBe(2);
    expect((await lead.get(`${at}/agreement`)).rounds).toBeUndefined();
    expect(String(await lead.get(`${at}/export?what=human&format=csv&setAside=1`))).toContain(',round,');
  });
});

describe('the next round', () => {
  test('on fresh items: every page speaks of the scores that it rests on, and early gold can be scored again', async () => {
    const { at, lead, inProject, hold, finish, settle, reword, matches } = team();
    const first = await hold(BEFORE);
    await settle(first.about(0), 3, 'Agreed.');
    await reword(first.round, 'One rereading is enough.');
    await finish(first.round);
    const second = await hold(AFTER);
    await finish(second.round);
    expect(second.order.filter((item) => first.order.includes(item))).toEqual([]);

    const report = await lead.get(`${at}/agreement`);
    expect([...report.rounds.map(alphaOf), alphaOf(report)]).toEqual(
      [EXPECTED.before, EXPECTED.after, EXPECTED.pooled].map((one) => expect.closeTo(one, 6)),
    );
    const { facts, hasEarlierGold } = await lead.get(`${at}/standing`);
    expect([facts.agreement.tone, hasEarlierGold]).toEqual(['good', true]);
    expect(facts.agreement.detail.en.join('')).toContain('0.21 → 0.97');
    const file = scratchFile('export.csv', await lead.get(`${at}/export?what=human&format=csv`));
    const fromFile = (await cli(['agreement', file, '--json'])).json();
    expect([fromFile.changes, fromFile.latestRound]).toEqual([report.changes, report.latestRound]);

    const judged = [...first.order, ...second.order].map((id) => ({
      id,
      rater: 'Made-up judge',
      kind: 'judge' as const,
      score: 3,
    }));
    seedBatch(inProject, { ratings: judged });
    const verdict = async () => (await lead.get(`${at}/comparison`)).dimensions[0].judges[0];
    expect(await verdict()).toMatchObject({
      nextStep: 'rescore_gold',
      findings: { 0: { kind: 'earlier_gold', items: 19 } },
    });
    expect((await verdict()).reasons.join()).not.toContain('rubric needs work');
    expect(await matches({ show: 'earlier-gold' })).toHaveLength(19);
    expect(await matches({ show: 'disputed', round: '2' })).toHaveLength(3);

    await hold(AFTER.slice(0, 19), { source: 'rescore' });
    expect(await matches({ show: 'earlier-gold' })).toEqual([]);
    expect(await verdict()).toMatchObject({ items: 40 });
    expect((await verdict()).findings[0].kind).not.toMatch(/earlier_gold|reviewers_disagree/);
    const last = await lead.get(`${at}/agreement`);
    expect(alphaOf(last.rounds[0])).toBeCloseTo(EXPECTED.before, 6);
    expect(last.latestRound).toMatchObject([{ round: '3', step: 'label', seenBefore: 19 }]);
  });

  test('on the same items: they come blank, the old meeting is shut meanwhile, and the new scores count as blind', async () => {
    const { at, experts, lead, desk, score, start, hold, send } = team();
    const first = await hold(BEFORE);
    await send(experts[0], first.order[0], 5);
    const { round } = await start({ source: 'same' });
    expect((await desk(experts[0])).tasks[0]).toEqual({
      item: expect.objectContaining({ id: first.order[0] }),
      round: expect.any(Number),
    });
    expect((await experts[0].get(`${at}/desk/history`)).entries.filter(({ scores }) => scores)).toEqual([]);
    expect((await experts[0].send('GET', `${first.round}/meeting`)).status).toBe(409);
    await lead.get(`${first.round}/meeting`);
    await score(AFTER);
    await lead.post(`${round}/close`, { hideNames: false });

    const report = await lead.get(`${at}/agreement`);
    expect([...report.rounds.map(alphaOf), alphaOf(report)]).toEqual(
      [EXPECTED.before, EXPECTED.after, EXPECTED.after].map((one) => expect.closeTo(one, 6)),
    );
    expect(report.changes[0].sameItems).toBe(true);
    expect((await experts[0].get(`${first.round}/meeting`)).disputedItems).toBe(20);
    expect((await experts[0].get(`${at}/desk/item?item=${first.order[0]}`)).earlier).toEqual({ clarity: 1 });
  });

  test('once more has been scored outside the rounds, that decides', async () => {
    const { at, lead, inProject, hold } = team(someItems(80));
    const { order } = await hold(AFTER);
    const others = someItems(80).filter(({ id }) => !order.includes(id));
    const ratings = [...BEFORE, ...BEFORE].flatMap((three, at) =>
      EXPERTS.map((rater, index) => ({ id: others[at].id, rater, score: Number(three[index]) })),
    );
    seedBatch(inProject, { ratings });
    expect((await lead.get(`${at}/agreement`)).latestRound).toMatchObject([
      { step: 'another_round', outside: { items: 40 } },
    ]);
    expect((await lead.get(`${at}/standing`)).facts.agreement.sentence.en).toBe(
      'Outside the rounds, the reviewers do not yet agree well enough.',
    );
  });
});
