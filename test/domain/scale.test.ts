import { expect, test } from 'vitest';
import { rubricSchema } from '../../server/domain/rubric.ts';
import { sameLevels, scaleOf } from '../../server/domain/scale.ts';

const dimension = (values, more = {}) =>
  rubricSchema.parse({ name: 'r', dimensions: [{ id: 'd', levels: values.map((value) => ({ value })), ...more }] })
    .dimensions[0];

test('ascending numbers are their own points; anything else counts by position', () => {
  expect(scaleOf(dimension([0, 5, 10])).points).toEqual([0, 5, 10]);
  expect(scaleOf(dimension([3, 2, 1])).pointOf(3)).toBe(1);
  expect(scaleOf(dimension(['bad', 'good'], { pass: 'good' })).pass).toBe(2);
});

test('a fractional score is on the scale only where that is allowed, and rounds halves up', () => {
  const scale = scaleOf(dimension([1, 2, 3]));
  expect([scale.pointOf(2.5), scale.pointOf(2.5, true), scale.pointOf(3.5, true)]).toEqual([null, 2.5, null]);
  expect([1.49, 1.5, 2.5].map(scale.nearest)).toEqual([0, 1, 2]);
});

test('rewording keeps the levels; adding or reordering them does not', () => {
  expect(sameLevels(dimension([1, 2]), dimension([1, 2], { question: 'Clear?' }))).toBe(true);
  expect(sameLevels(dimension([1, 2]), dimension([1, 2, 3]))).toBe(false);
  expect(sameLevels(dimension([1, 2]), dimension([2, 1]))).toBe(false);
});
