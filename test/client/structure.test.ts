import { expect, test } from 'vitest';
import { structureOf } from '../../client/components/item/structure.ts';

test('prose and HTML are plain text; Markdown is recognised', () => {
  const kinds = ['2 * 3 * 4 = 24', '<b>bold</b>', '[1] is the source', '- one\n- two', 'It is **due**'];
  expect(kinds.map((text) => structureOf(text).kind)).toEqual(['plain', 'plain', 'plain', 'markdown', 'markdown']);
});

test('JSON is indented without changing a number, a string or a repeated key', () => {
  expect(structureOf('{"n":12345678901234567890,"n":1.50,"s":"a, {b}: \\"c\\"","e":[]}')).toEqual({
    kind: 'json',
    text: '{\n  "n": 12345678901234567890,\n  "n": 1.50,\n  "s": "a, {b}: \\"c\\"",\n  "e": []\n}',
  });
});

test('a transcript keeps its tool calls, and sources keep their names', () => {
  const turns = [
    { role: 'user', content: [{ type: 'text', text: 'Hello' }] },
    { role: 'assistant', content: null, tool_calls: [{ name: 'search' }] },
  ];
  expect(structureOf(JSON.stringify(turns))).toEqual({
    kind: 'transcript',
    passages: [
      { heading: 'user', text: 'Hello' },
      { heading: 'assistant', text: '{"tool_calls":[{"name":"search"}]}' },
    ],
  });
  expect(structureOf('["Bare", {"id": "faq", "text": "Named"}]', { listIsSources: true })).toEqual({
    kind: 'sources',
    passages: [
      { heading: '[1]', text: 'Bare' },
      { heading: '[2] faq', text: 'Named' },
    ],
  });
});

test('an imported chat reads as turns, and a text that merely quotes one does not', () => {
  expect(structureOf('user: Hi\n\nthere\n\nassistant: Hello')).toEqual({
    kind: 'transcript',
    passages: [
      { heading: 'user', text: 'Hi\n\nthere' },
      { heading: 'assistant', text: 'Hello' },
    ],
  });
  expect(structureOf('Log in as\n\nuser: ana\n\nsystem: linux').kind).toBe('plain');
  expect(structureOf('user: ana').kind).toBe('plain');
});
