import Database from 'better-sqlite3';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { rubricSchema } from '../../server/domain/rubric.ts';
import { setBatchState } from '../../server/projects/store/batches.ts';
import { putItem } from '../../server/projects/store/items.ts';
import { deleteMember } from '../../server/projects/store/members.ts';
import { ensureRater, linkRater } from '../../server/projects/store/raters.ts';
import { loadTable } from '../../server/projects/store/rating-table.ts';
import { addRubricVersion } from '../../server/projects/store/rubrics.ts';
import { reopenItem } from '../../server/reviewing/history.ts';
import { assignmentProgress, changeAssignment } from '../../server/reviewing/progress.ts';
import { plainlyFilled, readRules, reviewStatusOf } from '../../server/reviewing/review-status.ts';
import { releaseItems, skipItem, takeTasks } from '../../server/reviewing/tasks.ts';
import { reviewingProject } from '../support/reviewing.ts';
import { storedRatings } from '../support/scoring.ts';
import { ONE_TO_FIVE, seedBatch, someItems } from '../support/seed.ts';

afterEach(() => vi.useRealTimers());
const passMinutes = (minutes: number) => vi.setSystemTime(Date.now() + minutes * 60_000);
const publish = ({ db, project }, dimensions) =>
  addRubricVersion(db, project.id, rubricSchema.parse({ name: 'next', dimensions }));
const threeLevels = { id: 'quality', levels: [1, 2, 3].map((value) => ({ value })) };

test('the order is a shuffle that is the same for everyone, and the overlap is the share asked for', async () => {
  const project = reviewingProject({ items: someItems(400), settings: { reviewersPerItem: 3, overlap: 0.25 } });
  const [all, second, third, fourth] = [
    await project.reviewer('A').work(),
    await project.reviewer('B').work(),
    await project.reviewer('C').work(),
    await project.reviewer('D').work(),
  ];
  expect(new Set(all).size).toBe(400);
  // Three standard errors either side of 200.5.
  const mean = all.slice(0, 100).reduce((sum, id) => sum + Number(id.slice(1)), 0) / 100;
  expect(Math.abs(mean - 200.5)).toBeLessThan(30);
  expect(second).toHaveLength(100);
  expect([third, fourth]).toEqual([all.filter((id) => second.includes(id)), []]);
  expect(assignmentProgress(project)).toMatchObject({ complete: 400, reviewsDone: 400 + 2 * second.length, short: 0 });
});

test('an expired lease passes on, and the late review is kept as an extra', async () => {
  const project = reviewingProject({ items: someItems(1), settings: { reviewersPerItem: 1 } });
  const [slow, quick] = ['A', 'B'].map(project.reviewer);
  expect(await slow.next()).toBe('i1');
  passMinutes(29);
  expect(await quick.next()).toBeUndefined();
  passMinutes(2);
  expect(await quick.next()).toBe('i1');
  expect(await slow.next()).toBeUndefined();
  expect((await takeTasks(slow, { version: 1, current: 'i1' })).tasks).toMatchObject([{ item: { id: 'i1' } }]);
  expect([slow.send('i1').extra, quick.send('i1').extra, slow.send('i1', 4).extra]).toEqual([true, false, false]);
  expect(storedRatings(project).map(({ rater, value }) => rater + value)).toEqual(['A3', 'B3', 'A4']);
});

test('what is skipped, given back, or held by someone who left goes to someone else', async () => {
  const project = reviewingProject({ items: someItems(3), settings: { reviewersPerItem: 1 } });
  const [first, second] = ['A', 'B'].map(project.reviewer);
  const [skipped, released, kept] = (await takeTasks(first, { version: 1 })).tasks.map(({ item }) => item.id);
  expect(await takeTasks(second, { version: 1 })).toMatchObject({ tasks: [], left: 3 });
  expect(() => reopenItem(second, skipped)).toThrow('not among yours');
  skipItem(first, { item: skipped, reason: 'expertise' });
  releaseItems(first, [kept]);
  expect(await second.work()).toEqual([skipped, released]);
  deleteMember(project.db, project.project.id, first.user.id);
  expect(await second.work()).toEqual([kept]);
});

test('imported ratings fill places only when counted, and never go back to the person who gave them', async () => {
  const ratings = [
    { id: 'i1', rater: 'Sheet 1', score: 2 },
    { id: 'i2', rater: 'Sheet 2', score: 2 },
    { id: 'i3', rater: 'Sheet 2', score: 2, reason: 'picked' },
    { id: 'i4', rater: 'Key', kind: 'gold', score: 2 },
    { id: 'i5', rater: 'Judge', kind: 'judge', score: 2 },
    { id: 'no text', rater: 'Sheet 2', score: 2 },
  ];
  const project = reviewingProject({
    items: someItems(5),
    ratings,
    settings: { reviewersPerItem: 1, countImported: true },
  });
  const {
    db,
    project: { id },
  } = project;
  const reviewer = project.reviewer('A');
  expect((await reviewer.work()).sort()).toEqual(['i3', 'i5']);
  const sheet = ensureRater(db, id, { kind: 'human', name: 'Sheet 1' });
  linkRater(db, id, sheet, reviewer.user.id);
  changeAssignment(project, { countImported: false });
  expect((await reviewer.work()).sort()).toEqual(['i2', 'i4']);
  linkRater(db, id, sheet, null);
  expect(await reviewer.work()).toEqual(['i1']);
});

test('later imports join the queue, undone ones and worked examples leave it, and a review of either is kept', async () => {
  const project = reviewingProject({ items: someItems(2) });
  const reviewer = project.reviewer('A');
  await reviewer.work();
  const batch = seedBatch(project, { items: someItems(5).slice(2) });
  const held = await reviewer.next();
  setBatchState(project.db, project.project.id, batch, 'revoked');
  expect(await reviewer.next()).toBeUndefined();
  reviewer.send(held);
  setBatchState(project.db, project.project.id, batch, 'active');
  const example = await reviewer.next();
  const levels = [1, 2, 3, 4, 5].map((value) => ({
    value,
    examples: value === 1 ? [{ response: 'x', item: example }] : [],
  }));
  publish(project, [{ id: 'quality', levels }]);
  expect(await reviewer.work()).toEqual(['i3', 'i4', 'i5'].filter((id) => id !== held && id !== example));
});

test('new levels send items round again; a review under the old version is checked and stored under it', async () => {
  const tone = { id: 'tone', levels: [{ value: 'bad' }, { value: 'good' }] };
  const project = reviewingProject({
    rubric: { name: 'r', dimensions: [...ONE_TO_FIVE.dimensions, tone] },
    items: someItems(3),
  });
  const reviewer = project.reviewer('A');
  const [first] = await reviewer.work(1, () => ({ quality: 5, tone: 'good' }));
  publish(project, [...ONE_TO_FIVE.dimensions, { ...tone, question: 'Reworded' }]);
  const second = await reviewer.next();
  expect(second).not.toBe(first);

  publish(project, [threeLevels, tone]);
  expect(() => reviewer.send(second, { quality: 5, tone: 'bad' }, { rubricVersion: 3 })).toThrow('not on the scale');
  expect(reviewer.send(second, { quality: 5, tone: 'bad' }).rubricVersion).toBe(2);
  expect(reviewer.send(second, { quality: 4, tone: 'bad' }, { rubricVersion: 1 }).rubricVersion).toBe(1);
  const { tasks, version } = await takeTasks(reviewer, { version: 1 });
  expect([version, tasks.map(({ earlier }) => earlier)]).toEqual([3, [{ tone: 'good' }, { tone: 'bad' }, undefined]]);
  changeAssignment(project, { rescore: false });
  expect(await reviewer.work(9, () => ({ quality: 1, tone: 'bad' }))).toEqual([tasks[2].item.id]);
});

function withOneItemLeft() {
  const items = someItems(6000);
  const ratings = items.slice(1).map(({ id }) => ({ id, rater: 'Sheet', score: 3 }));
  return reviewingProject({
    items,
    ratings,
    settings: { reviewersPerItem: 1, countImported: true },
  }).reviewer('A');
}

test('a long run of finished items is searched in turns, between which other work gets through', async () => {
  const reviewer = withOneItemLeft();
  let interrupted = false;
  setImmediate(() => {
    interrupted = true;
  });
  expect(await reviewer.work()).toEqual(['i1']);
  expect(interrupted).toBe(true);
});

test('a later turn of the search waits for the write lock without holding the thread', async () => {
  const reviewer = withOneItemLeft();
  const other = new Database(reviewer.db.sqlite.name);
  const next = reviewer.next();
  other.exec('BEGIN IMMEDIATE');
  // This timer cannot fire while the thread is held.
  setTimeout(() => other.close(), 1500);
  expect(await next).toBe('i1');
});

test('the quick pass over finished items never drops one that still needs something', () => {
  const dimensions = [threeLevels, { ...threeLevels, id: 'tone' }];
  const rating = fc.record({
    id: fc.constantFrom('i1', 'i2', 'i3'),
    rater: fc.constantFrom('A', 'Linked to A', 'B'),
    kind: fc.constantFrom('human', 'human', 'human', 'human', 'judge'),
    dimension: fc.constantFrom('quality', 'tone'),
    reason: fc.constantFrom(...Array(20).fill('random'), 'picked', 'practice'),
    flags: fc.constantFrom(0, 0, 0, 1),
    score: fc.constant(2),
  });
  let filled = 0;
  const property = fc.property(fc.array(rating, { minLength: 30, maxLength: 40 }), (ratings) => {
    const settings = { countImported: true };
    const project = reviewingProject({ rubric: { name: 'r', dimensions }, items: someItems(3), ratings, settings });
    const {
      db,
      project: { id },
    } = project;
    linkRater(db, id, ensureRater(db, id, { kind: 'human', name: 'Linked to A' }), project.reviewer('A').user.id);
    const rules = readRules(project);
    for (const itemId of plainlyFilled(rules, loadTable(db, id).itemIds)) {
      expect(reviewStatusOf(rules, itemId)).toMatchObject({ reviews: 2, outsideSample: [] });
      filled++;
    }
  });
  fc.assert(property, { seed: 3, numRuns: 40 });
  expect(filled).toBeGreaterThan(5);
});

test('whatever happens in whatever order, next is the first item in the shuffle that needs the caller', async () => {
  const everything = await reviewingProject({ items: someItems(8) })
    .reviewer('A')
    .work();
  const step = fc.tuple(
    fc.constantFrom(
      'next',
      'next',
      'next',
      'send',
      'send',
      'send',
      'skip',
      'wait',
      'quota',
      'import',
      'reword',
      'rescale',
    ),
    fc.integer({ min: 0, max: 2 }),
  );
  const property = fc.asyncProperty(fc.array(step, { minLength: 40, maxLength: 80 }), async (steps) => {
    const project = reviewingProject({ items: someItems(4) });
    const people = ['A', 'B', 'C'].map(project.reviewer);
    const model = people.map(() => ({ held: undefined, live: false, rated: new Set(), skipped: new Set() }));
    let [quota, size, levels] = [2, 4, 5];
    const scale = () => [{ id: 'quality', levels: Array.from({ length: levels }, (_, at) => ({ value: at + 1 })) }];
    for (const [action, who] of steps) {
      const me = model[who];
      if (action === 'next') {
        const taken = (id: string) => model.filter((one) => one.rated.has(id) || (one.live && one.held === id)).length;
        const needed = (id: string) =>
          Number(id.slice(1)) <= size && !me.rated.has(id) && !me.skipped.has(id) && taken(id) < quota;
        if (!me.live) me.held = everything.find(needed);
        me.live = me.held !== undefined;
        expect(await people[who].next()).toBe(me.held);
      } else if (action === 'wait') {
        passMinutes(31);
        for (const one of model) one.live = false;
      } else if (action === 'quota') {
        quota = changeAssignment(project, { reviewersPerItem: who + 1 }).reviewersPerItem;
      } else if (action === 'reword') {
        publish(project, scale());
      } else if (action === 'rescale') {
        // Seldom, so that items get finished in between; and with nothing held under the old levels.
        if (who > 0 || model.some(({ held }) => held)) continue;
        levels++;
        publish(project, scale());
        for (const one of model) one.rated.clear();
      } else if (action === 'import') {
        size = Math.min(size + 1, 8);
        seedBatch(project, { items: someItems(size) });
      } else if (me.held) {
        if (action === 'send') people[who].send(me.held);
        else skipItem(people[who], { item: me.held, reason: 'other' });
        me[action === 'send' ? 'rated' : 'skipped'].add(me.held);
        Object.assign(me, { held: undefined, live: false });
      }
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 40 });
});

test('items that join a batch already in the project, as a running model gives them, are offered and counted', async () => {
  const project = reviewingProject({ items: someItems(2), settings: { reviewersPerItem: 1 } });
  const reviewer = project.reviewer('A');
  const batch = seedBatch(project, {});
  await reviewer.work();
  for (const [index, id] of ['late 1', 'late 2', 'late 3'].entries()) {
    expect(assignmentProgress(project)).toMatchObject({ items: 2 + index, complete: 2 + index });
    putItem(project.db, project.project, batch, { id, response: 'A late answer' });
    expect(await reviewer.work()).toEqual([id]);
  }
});
