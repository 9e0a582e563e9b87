import { expect, test } from 'vitest';
import { MARK } from '../../server/domain/rating-table.ts';
import { rubricSchema } from '../../server/domain/rubric.ts';
import { setBatchState } from '../../server/store/batches.ts';
import { openDatabase } from '../../server/store/open.ts';
import { linkRater, listRaters } from '../../server/store/raters.ts';
import { loadTable } from '../../server/store/rating-table.ts';
import { addRubricVersion } from '../../server/store/rubrics.ts';
import { addMember } from '../../server/workflows/members.ts';
import { scratchFolder } from '../support/files.ts';
import { seedBatch, seedProject } from '../support/seed.ts';

function fresh(data = {}) {
  const inProject = seedProject(openDatabase(scratchFolder(), { create: true }), 'p', data);
  const load = (options = {}) => loadTable(inProject.db, inProject.project.id, options);
  const rows = (options = {}) => {
    const { table } = load(options);
    return [...table.score].map(
      (score, row) => `${table.items[table.item[row]].id} ${table.raters[table.rater[row]].name} ${score}`,
    );
  };
  return { ...inProject, load, rows };
}

const rubricWith = (values, more = {}) =>
  rubricSchema.parse({
    name: 'r',
    dimensions: [{ id: 'quality', levels: values.map((value) => ({ value, ...more })) }],
  });

test('the last blind rating stands, over later ones made after seeing a score or in practice', () => {
  const { rows } = fresh({
    ratings: [
      { id: 'a', rater: 'r1', score: 1 },
      { id: 'b', rater: 'r1', score: 5, marks: MARK.notBlind },
      { id: 'a', rater: 'r1', score: 2 },
      { id: 'a', rater: 'r1', score: 3, marks: MARK.notBlind },
      { id: 'a', rater: 'r1', score: 4, reason: 'practice' },
    ],
  });
  expect(rows()).toEqual(['a r1 2', 'b r1 5']);
  expect(rows({ items: ['b', 'unknown'] })).toEqual(['b r1 5']);
});

test('revoking a batch restores the texts and ratings from before it', () => {
  const store = fresh({
    items: [{ id: 'a', response: 'first', fields: { area: 'health' } }],
    ratings: [{ id: 'a', rater: 'r1', score: 1 }],
  });
  const batch = seedBatch(store, {
    items: [{ id: 'a', response: 'second', fields: { year: '2025' } }, { id: 'b' }],
    ratings: [{ id: 'a', rater: ' R1 ', score: 2 }],
  });
  expect(store.load().table.items).toEqual([
    { id: 'a', response: 'second', fields: { area: 'health', year: '2025' } },
    { id: 'b' },
  ]);
  expect(store.rows()).toEqual(['a r1 2']);

  setBatchState(store.db, store.project.id, batch, 'revoked');
  expect(store.load().table.items).toEqual([{ id: 'a', response: 'first', fields: { area: 'health' } }]);
  expect(store.rows()).toEqual(['a r1 1']);
});

test('ratings under other levels are counted apart, and rewording keeps them', () => {
  const store = fresh({ ratings: [{ id: 'a', rater: 'r1', score: 3 }] });
  addRubricVersion(store.db, store.project.id, rubricWith([1, 2, 3, 4, 5], { description: 'Reworded' }));
  expect(store.rows()).toEqual(['a r1 3']);

  addRubricVersion(store.db, store.project.id, rubricWith([1, 2, 3]));
  expect(store.rows()).toEqual([]);
  expect(store.load().outdated).toEqual([{ dimension: 'quality', version: 1, ratings: 1 }]);
  expect(store.rows({ version: 2 })).toEqual(['a r1 3']);
});

test('raters linked to one account are one reviewer', () => {
  const store = fresh({
    ratings: [
      { id: 'a', rater: 'column_1', score: 1 },
      { id: 'a', rater: 'nurse', score: 2 },
      { id: 'b', rater: 'column_1', score: 3 },
    ],
  });
  const user = addMember(store, 'Nurse', 'reviewer');
  linkRater(store.db, store.project.id, listRaters(store.db, store.project.id)[0].id, user.id);
  expect(store.rows()).toEqual(['a Nurse 2', 'b Nurse 3']);
});

test('a stored rating cannot be edited', () => {
  const { db } = fresh({ ratings: [{ id: 'a', rater: 'r1', score: 1 }] });
  expect(() => db.run('UPDATE ratings SET value = 5')).toThrow('append-only');
});
