import { expect, onTestFinished, test } from 'vitest';
import { runCalls } from '../../server/judge/call-pool.ts';
import { endpointOf } from '../../server/judge/endpoint.ts';
import { createProvider } from '../../server/judge/provider.ts';
import { startModelServer } from '../support/model-server.ts';

const tasks = (count) => Array.from({ length: count }, (_, index) => `${index}`);
const failure = (kind) => ({ failure: { kind, message: { en: kind, pt: kind } } });

test('gives up on a server that is down, but not on prompts that are too long', async () => {
  for (const [kind, calls] of [
    ['unavailable', 1],
    ['other', 100],
    ['too_long', 300],
  ]) {
    let made = 0;
    const { gaveUp } = await runCalls(tasks(300), { concurrency: 1 }, async () => ++made && failure(kind));
    expect([made, gaveUp?.en]).toEqual([calls, calls === 300 ? undefined : kind]);
  }
});

test('a fatal error cancels the calls in flight, and no other is made', async () => {
  const server = await startModelServer(({ index }) =>
    index === 0 ? '1' : index === 4 ? { status: 402 } : { fault: 'hang' },
  );
  onTestFinished(server.close);
  const provider = await createProvider(endpointOf({ baseUrl: server.url }));
  const run = runCalls(tasks(50), { concurrency: 4 }, (content, signal) =>
    provider.chat({ model: 'm', messages: [{ role: 'user', content }], temperature: 0, maxTokens: 1 }, signal),
  );
  await expect(run).rejects.toThrow(/no credit/);
  expect(server.calls).toHaveLength(5);
});
