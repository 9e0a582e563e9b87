import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { banca } from '../support/cli.ts';
import { startModelServer } from '../support/model-server.ts';
import { medianTime, reportRatio } from './measure.ts';

const [ITEMS, CONCURRENCY, REPLY_MS] = [2000, 32, 100];

const cwd = mkdtempSync(join(tmpdir(), 'banca-bench-'));
const items = Array.from(
  { length: ITEMS },
  (_, n) => `n${n},Notice ${n}: the office opens at nine and closes at five.`,
);
writeFileSync(join(cwd, 'items.csv'), `id,response\n${items.join('\n')}\n`);
const server = await startModelServer(() => '4', { delayMs: REPLY_MS });

const flags = `--rubric clarity --model m --base-url ${server.url} --out out.csv --concurrency ${CONCURRENCY} --restart --json`;
const fromFirstCall: number[] = [];
const time = await medianTime(async () => {
  server.calls.length = 0;
  const run = await banca(['judge', 'items.csv', ...flags.split(' ')], { cwd });
  if (run.code !== 0 || server.calls.length !== ITEMS || server.peak() !== CONCURRENCY) throw new Error(run.stderr);
  fromFirstCall.push(performance.now() - server.calls[0].at);
}, 3);

const ideal = { name: 'ideal', value: (ITEMS / CONCURRENCY) * REPLY_MS };
const running = fromFirstCall.sort((a, b) => a - b)[1];
reportRatio(`${ITEMS} items, ${CONCURRENCY} at once, from the first call to the exit`, running, ideal, 1.15);
reportRatio('  with start-up and checking the file', time, ideal, 1.15);
await server.close();
rmSync(cwd, { recursive: true });
