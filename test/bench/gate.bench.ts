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

/** Every kind of check: an expectation, a response that meets it, and one that does not. */
const KINDS = [
  (n: number) => [{ expected: `label ${n}` }, { response: `label ${n}` }, { response: 'other' }],
  (n: number) => [
    { contains: [`order ${n}`], notContains: ['password'] },
    { response: `${FILLER}order ${n}` },
    { response: FILLER },
  ],
  (n: number, patterns: number) => [
    { regex: `ticket ${n % patterns}-\\d{4}\\b` },
    { response: `${FILLER}ticket ${n % patterns}-1234` },
    { response: FILLER },
  ],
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

const [now, before] = [0, 1].map(() => Array.from({ length: COUNT }, () => random() < 0.95));

for (const [what, used, patterns, compared] of [
  ['10,000 cases with text, pattern and JSON checks (101 patterns, 25 schemas)', 4, 101, false],
  ['  with retrieval and agent checks too', 6, 101, false],
  ['  and against a baseline', 6, 101, true],
  ['  with 1,667 different patterns instead', 6, COUNT, false],
] as const) {
  const kinds = now.map((_, n) => KINDS[n % used](n, patterns));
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
  const flags = [
    '--responses',
    responses,
    '--min-pass-rate',
    '0.9',
    '--json',
    ...(compared ? ['--baseline', baseline] : []),
  ];
  let printed = '';
  const time = await medianTime(() => {
    const args = ['dist/server/banca.js', 'gate', cases, ...flags];
    printed = spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 1e8 }).stdout;
  });
  if (JSON.parse(printed).failures.length !== now.filter((right) => !right).length)
    throw new Error('The gate gave a wrong result.');
  reportLimit(what, time, 2000, 'ms');
}
rmSync(folder, { recursive: true });
