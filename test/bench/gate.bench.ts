import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { seededRandom } from '../../server/stats/random.ts';
import { medianTime, reportLimit } from './measure.ts';

const COUNT = 10_000;
const random = seededRandom(7);
const FILLER = 'Thank you for writing. We have looked at your order and here is what we found. '.repeat(3);
const schemaWith = (key: string) => ({ type: 'object', required: [key], properties: { [key]: { type: 'number' } } });

/** Every kind of check: an expectation, a response that meets it, and one that does not. Each pattern is its own. */
const KINDS = [
  (n: number) => [{ expected: `label ${n}` }, { response: `label ${n}` }, { response: 'other' }],
  (n: number) => [
    { contains: [`order ${n}`], notContains: ['password'] },
    { response: `${FILLER}order ${n}` },
    { response: FILLER },
  ],
  (n: number) => [{ regex: `ticket ${n}-\\d{4}\\b` }, { response: `${FILLER}ticket ${n}-1234` }, { response: FILLER }],
  (n: number) => [
    { validJson: true, jsonSchema: schemaWith(`k${n % 100}`) },
    { response: `{"k${n % 100}": ${n}}` },
    { response: '{}' },
  ],
  (n: number) => [
    { expectedSource: `doc${n}` },
    { response: FILLER, retrieved: ['a', 'b', `doc${n}`], citations: [`doc${n}`] },
    { response: FILLER, retrieved: ['a', 'b', 'c'], citations: ['a'] },
  ],
  (n: number) => [
    {
      expectedTool: 'refund',
      expectedArguments: { order: n },
      forbiddenTools: ['delete'],
      requiresAuthorization: true,
      maxSteps: 3,
    },
    { response: FILLER, toolCalls: [{ name: 'authorize' }, { name: 'refund', arguments: { order: n } }] },
    { response: FILLER, toolCalls: [{ name: 'refund', arguments: { order: n } }] },
  ],
];

const folder = mkdtempSync(join(tmpdir(), 'banca-bench-'));
function write(name: string, rows: object[]) {
  writeFileSync(join(folder, name), rows.map((row, n) => `${JSON.stringify({ id: `c${n}`, ...row })}\n`).join(''));
  return join(folder, name);
}

const kinds = Array.from({ length: COUNT }, (_, n) => KINDS[n % KINDS.length](n));
const [now, before] = [0, 1].map(() => kinds.map(() => random() < 0.95));
const cases = write(
  'cases.jsonl',
  kinds.map(([expectation], n) => ({ input: `Question ${n}`, category: `group ${n % 12}`, ...expectation })),
);
const [responses, baseline] = [now, before].map((right, run) =>
  write(
    `run${run}.jsonl`,
    kinds.map((kind, n) => kind[right[n] ? 1 : 2]),
  ),
);

for (const [what, more] of [
  ['10,000 cases, every kind of check', []],
  ['the same, against a baseline', ['--baseline', baseline]],
] as const) {
  const args = [
    'dist/server/banca.js',
    'gate',
    cases,
    '--responses',
    responses,
    '--min-pass-rate',
    '0.9',
    '--json',
    ...more,
  ];
  let printed = '';
  const time = await medianTime(() => {
    printed = spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 1e8 }).stdout;
  });
  if (JSON.parse(printed).failures.length !== now.filter((right) => !right).length)
    throw new Error('The gate gave a wrong result.');
  reportLimit(`${what}, from start to exit`, time, 2000, 'ms');
}
rmSync(folder, { recursive: true });
