import { expect, test } from 'vitest';
import { banca } from '../support/cli.ts';
import { scratchFile } from '../support/files.ts';

const doubling = Array.from({ length: 60 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`);

test.each([
  ['size', 'a'.repeat(5_000_001), '5 MB'],
  ['brackets', `name: ${'['.repeat(1_000_000)}`, 'nested'],
  ['dashes', '- '.repeat(1_000_000), 'nested'],
  ['aliases', ['a0: &a0 x', ...doubling].join('\n'), 'aliases'],
  ['values', `name: [${'1,'.repeat(2_000_000)}]`, 'too many'],
  ['faults', ']'.repeat(1_000_000), 'not valid YAML'],
  ['documents', '---\n'.repeat(1_000_000), 'one rubric'],
])('a rubric past the limit on %s is refused within a small heap', async (_name, text, cause) => {
  const args = ['agreement', scratchFile('r.csv', 'id,a,b\n1,1,2\n'), '--rubric', scratchFile('r.yaml', text)];
  const { code, stderr } = await banca(args, { env: { NODE_OPTIONS: '--max-old-space-size=96' } });
  expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
});
