import { expect, test } from 'vitest';
import { rubricSchema } from '../../server/domain/rubric.ts';
import { brokenDimensions, diffRubrics } from '../../server/domain/rubric-diff.ts';

const before = rubricSchema.parse({
  name: 'r',
  dimensions: [
    {
      id: 'tone',
      name: 'Tone',
      levels: [
        { value: 1, label: 'Rude', examples: [{ response: 'Go away', why: 'Hostile' }] },
        { value: 2, label: 'Kind' },
      ],
    },
    { id: 'length', scale: 'interval', min: 0, max: 10 },
  ],
});

function edited(edit) {
  const after = structuredClone(before);
  edit(after.dimensions[0], after);
  const broken = brokenDimensions(before, after).map(({ dimension, removed }) => [dimension.id, removed]);
  return { changes: diffRubrics(before, after), broken };
}

test('an untouched rubric has no changes', () => {
  expect(edited(() => {})).toEqual({ changes: [], broken: [] });
});

test('new wording, examples and a pass level keep the old ratings', () => {
  const { changes, broken } = edited((tone, rubric) => {
    rubric.task = 'Reply';
    tone.pass = 2;
    tone.levels[0].examples[0].why = 'Very hostile';
    tone.levels[1].label = 'Polite';
    tone.levels[1].examples.push({ response: 'Thanks', item: '7' });
  });
  expect(changes).toEqual([
    { part: 'task', before: '', after: 'Reply' },
    { dimension: 'Tone', part: 'pass', before: '', after: '2' },
    {
      dimension: 'Tone',
      level: '1 · Rude',
      part: 'example',
      before: '“Go away”\nHostile',
      after: '“Go away”\nVery hostile',
    },
    { dimension: 'Tone', level: '2 · Polite', part: 'label', before: 'Kind', after: 'Polite' },
    { dimension: 'Tone', level: '2 · Polite', part: 'example', before: '', after: '“Thanks”\n#7' },
  ]);
  expect(broken).toEqual([]);
});

test.each([
  ['a new level', (tone) => tone.levels.push({ value: 3, aliases: [], examples: [] }), 'level', ['tone', false]],
  ['a new order', (tone) => tone.levels.reverse(), 'order', ['tone', false]],
  ['another scale', (tone) => Object.assign(tone, { scale: 'nominal' }), 'scale', ['tone', false]],
  ['another range', (_, rubric) => Object.assign(rubric.dimensions[1], { max: 5 }), 'max', ['length', false]],
  ['a removed dimension', (_, rubric) => rubric.dimensions.pop(), 'dimension', ['length', true]],
])('%s sets the old ratings aside', (_name, edit, part, expected) => {
  const { changes, broken } = edited(edit);
  expect(changes.map((change) => change.part)).toEqual([part]);
  expect(broken).toEqual([expected]);
});
