import { describe, expect, onTestFinished, test } from 'vitest';
import { inTerminal } from '../../server/domain/language.ts';
import { rubricSchema } from '../../server/domain/rubric.ts';
import { replyReader } from '../../server/judges/reply/read-reply.ts';
import { endpointOf } from '../../server/platform/models/endpoint.ts';
import { createProvider } from '../../server/platform/models/provider.ts';
import { redraft } from '../../server/reviewing/redraft.ts';
import { startModelServer } from '../support/model-server.ts';
import { ANSWERS, chatReply, said } from '../support/provider-answers.ts';

const rubric = rubricSchema.parse({
  name: 'r',
  dimensions: [{ id: 'd', levels: [1, 2, 3, 4, 5].map((value) => ({ value })) }],
});
const read = replyReader(rubric.dimensions[0]);
const failing = (status, message, more = {}) => ({ status, body: { error: { message, ...more } } });
const SCHEMA = { type: 'object' };

/** `script` is a function, or the answers in order with "4" after the last. */
async function setUp(script, { path = '/v1', protocol = undefined, ...options }: any = {}) {
  const server = await startModelServer(Array.isArray(script) ? ({ index }) => script[index] ?? '4' : script, { path });
  onTestFinished(server.close);
  const notices: string[] = [];
  const provider = await createProvider(endpointOf({ baseUrl: server.url, protocol }), {
    backoffMs: 1,
    onNotice: (notice) => notices.push(notice.en),
    ...options,
  });
  async function ask(more = {}, content = 'Rate this.') {
    const messages = [{ role: 'user' as const, content }];
    const reply = await provider.chat({ model: 'm1', messages, temperature: 0, maxTokens: 50, ...more });
    return { ...reply, ...read(reply), why: reply.failure?.message.en };
  }
  return { ask, provider, notices, calls: server.calls, url: server.url };
}

describe('a token count near a power of two', () => {
  // 1,700 words in 10,200 bytes: 2,048 tokens is an honest count, though bytes / 4 gives 2,550.
  const prompt = 'plain '.repeat(1700);
  const counting = (tokens, more = {}) => chatReply(said('4'), { prompt_tokens: tokens, completion_tokens: 1 }, more);

  test('says nothing about a hosted model', async () => {
    const counts = [2046, 2047, 2048, 2050, 2053];
    const { ask } = await setUp(counts.map((tokens) => counting(tokens)));
    for (const _ of counts) expect(await ask({}, prompt)).toMatchObject({ outcome: 'scored', score: 4 });
  });

  test('is a cut prompt on Ollama', async () => {
    const { ask } = await setUp([counting(2048, { system_fingerprint: 'fp_ollama' })]);
    expect(await ask({}, prompt)).toMatchObject({ outcome: 'error', why: expect.stringMatching(/OLLAMA_CONTEXT/) });
  });
});

describe('a 403', () => {
  test.each(['openRouterGuardrail', 'openRouterRefusal', 'xaiGuidelines'])(
    "that names a content policy is that prompt's refusal, even as the first answer: %s",
    async (name) => {
      const { ask, calls } = await setUp([ANSWERS[name], '4', ANSWERS[name]]);
      for (const outcome of ['refused', 'scored', 'refused']) expect((await ask()).outcome).toBe(outcome);
      expect(calls).toHaveLength(3);
    },
  );

  test.each([
    ['Forbidden', 'error'],
    ['This request violates our policy', 'refused'],
    ['Your access was terminated due to violation of our usage policies', 'error'],
    ['Guardrail budget limit exceeded', 'error'],
    ['User is not authorized to perform InvokeModel with an explicit deny in an identity-based policy', 'error'],
  ])('saying "%s" stops a run that has had no success, and afterwards is %s', async (message, outcome) => {
    const { ask, calls } = await setUp([failing(403, message), '4', failing(403, message)]);
    await expect(ask({ schema: SCHEMA })).rejects.toThrow(/API key/);
    await ask();
    expect(await ask({ schema: SCHEMA })).toMatchObject({ outcome, attempts: 1 });
    expect(calls).toHaveLength(3);
  });

  test('is an error of that item when a success is on record', async () => {
    const { ask } = await setUp([ANSWERS.forbidden], { answered: true });
    expect(await ask()).toMatchObject({ outcome: 'error', why: expect.stringMatching(/HTTP 403: Forbidden/) });
  });

  test('waits for a slower call, whose success shows that the key is good', async () => {
    let release: (answer: string) => void;
    const { ask, calls } = await setUp(({ prompt }) => {
      if (prompt === 'slow') return new Promise((answer) => (release = answer));
      setTimeout(release, 50, '4');
      return ANSWERS.forbidden;
    });
    const slow = ask({}, 'slow');
    await expect.poll(() => calls.length).toBe(1);
    expect([(await ask()).outcome, (await slow).outcome]).toEqual(['error', 'scored']);
  });

  test.each(['xaiNoCredit', 'openRouterKeyLimit'])(
    'for want of credit stops even after a success: %s',
    async (name) => {
      const { ask } = await setUp(['4', ANSWERS[name]]);
      await ask();
      await expect(ask()).rejects.toThrow(/no credit/);
    },
  );

  test.each([ANSWERS.proxyPage, { status: 403, body: 'Access denied: flagged by the content filter' }])(
    'from a proxy is no refusal by the model, and no wrong key',
    async (page) => {
      const { ask } = await setUp([page, '4', page]);
      await expect(ask()).rejects.toThrow(/^A proxy or firewall .*HTTP 403: Access denied/);
      await ask();
      expect(await ask()).toMatchObject({ outcome: 'error', attempts: 1, why: expect.stringMatching(/^A proxy/) });
    },
  );

  test("is not diagnosed by the item's words that it quotes back", async () => {
    const flagged = failing(403, 'Your input was flagged', {
      metadata: { reasons: ['violence'], flagged_input: 'my credit balance, the context window, the temperature' },
    });
    expect(await (await setUp([flagged])).ask()).toMatchObject({ outcome: 'refused', attempts: 1 });
  });
});

test.each(['openAiLimitReached', 'openRouterLimitReached'])(
  'a 400 for having reached the limit is incomplete, and the limit stays: %s',
  async (name) => {
    const { ask, calls, notices } = await setUp(({ body, prompt }) => {
      if ('max_tokens' in body) return failing(400, "'max_tokens' is not supported. Use 'max_completion_tokens'.");
      return prompt === 'hard' && 'max_completion_tokens' in body ? ANSWERS[name] : '4';
    });
    expect(await ask({ schema: SCHEMA }, 'hard')).toMatchObject({ outcome: 'incomplete', attempts: 2 });
    expect(notices).toEqual([expect.stringMatching(/max_completion_tokens is sent instead/)]);
    expect(await ask()).toMatchObject({ outcome: 'scored', attempts: 1 });
    expect(calls.at(-1).body.max_completion_tokens).toBe(50);
  },
);

describe('a 200', () => {
  const none = { prompt_tokens: 10, completion_tokens: 0 };
  test.each([
    [{ finish_reason: 'content_filter: PROHIBITED_CONTENT' }, none, 'refused'],
    [said(null, 'content_filter: OTHER'), none, 'refused'],
    [said('4', 'content_filter: RECITATION'), none, 'refused'],
    [said('4', 'SAFETY'), none, 'refused'],
    [{ finish_reason: 'length' }, none, 'incomplete'],
    [said('', 'length'), none, 'incomplete'],
    [said(''), none, 'error'],
    [said(null), undefined, 'error'],
    [{ finish_reason: 'stop' }, none, 'error'],
    [said(''), { prompt_tokens: 10, completion_tokens: 7 }, 'invalid'],
    [said('4'), none, 'scored'],
  ])('with %j and the usage %j is %s, in one attempt', async (choice, usage, outcome) => {
    expect(await (await setUp([chatReply(choice, usage)])).ask()).toMatchObject({ outcome, attempts: 1 });
  });

  test('that the server interrupted is asked again, whatever the model had written', async () => {
    const cut = ['insufficient_system_resource', 'aborted', 'abort'].map((reason) =>
      chatReply(said('3, for the credit balance', reason)),
    );
    expect(await (await setUp(cut)).ask()).toMatchObject({ score: 4, attempts: 4 });
  });

  const anthropic = (text, stop_reason, output_tokens) => ({
    status: 200,
    body: { content: text ? [{ type: 'text', text }] : [], stop_reason, usage: { input_tokens: 9, output_tokens } },
  });

  test('from Anthropic with nothing in it is an error', async () => {
    const { ask } = await setUp([anthropic('', 'end_turn', 0)], { protocol: 'anthropic' });
    expect((await ask()).outcome).toBe('error');
  });

  test("that failed Anthropic's schema is neither scored nor used as a draft", async () => {
    const text = '{"score": 4, "levels": [{"value": "1", "description": "Poor."}]}';
    const { ask, provider } = await setUp(() => anthropic(text, 'schema_enforcement_failed', 20), {
      protocol: 'anthropic',
    });
    expect(await ask({ schema: SCHEMA })).toMatchObject({ outcome: 'invalid', score: null, text });
    const settings = { model: 'm1', mask: false, maxTokens: 50 };
    await expect(redraft(provider, settings, rubric, rubric.dimensions[0], { brief: '', cases: [] })).rejects.toThrow(
      /did not answer/,
    );
  });
});

describe('what is permanent is not retried, and names its remedy', () => {
  test.each([429, 413])('a request larger than the limit per minute, as HTTP %i', async (status) => {
    const reply = await (await setUp([{ ...ANSWERS.openAiTooLarge, status }])).ask();
    expect(reply).toMatchObject({ outcome: 'error', attempts: 1, failure: { kind: 'too_long' } });
    expect(reply.why).toMatch(/tokens per minute.*Lower the longest reply \(max tokens, 50\).*Limit 30000/);
  });

  test.each([
    "'max_tokens' or 'max_completion_tokens' is too large: 50. This model's maximum context length is 4096 tokens and your request has 4090 input tokens (50 > 4096 - 4090).",
    "This model's maximum context length is 4096 tokens. However, you requested 4140 tokens (4090 in the messages, 50 in the completion).",
    "This model's maximum context length is 4096 tokens. However, you requested 50 output tokens and your prompt contains at least 4047 input tokens",
  ])('vLLM: %s', async (message) => {
    const reply = await (await setUp([{ status: 400, body: { object: 'error', message } }])).ask();
    expect(reply).toMatchObject({ outcome: 'error', attempts: 1, failure: { kind: 'too_long' } });
    expect(reply.why).toMatch(/Lower the longest reply \(max tokens, 50\).*max_model_len/);
  });

  test('a prompt that is too long by itself is not blamed on the limit', async () => {
    const { ask } = await setUp([failing(400, 'prompt is too long: 217779 tokens > 200000 maximum')]);
    expect((await ask()).why).toMatch(/^The prompt does not fit/);
  });

  test('LM Studio without /v1', async () => {
    const { ask, calls, url } = await setUp(() => ANSWERS.lmStudioNoRoute, { path: '' });
    await expect(ask()).rejects.toThrow(`No model API answers at ${url}. Check the address, which usually ends in /v1`);
    expect(calls).toHaveLength(1);
  });

  test('another permanent error inside a 200', async () => {
    const { ask, calls } = await setUp(() => failing(200, 'Incorrect API key provided', { code: 'invalid_api_key' }));
    await expect(ask()).rejects.toThrow(/API key.*HTTP 200/);
    expect(calls).toHaveLength(1);
  });

  test("Azure's deployments", async () => {
    const { ask } = await setUp([ANSWERS.azureNoDeployment], { path: '/openai/v1' });
    await expect(ask()).rejects.toThrow(/has no deployment "m1".*name of your deployment/);
  });

  test.each([
    ['', ANSWERS.azureNoRoute],
    ['/openai/deployments/mine', ANSWERS.azureNoRoute],
    ['/openai/deployments/mine', failing(401, 'Access token is missing or invalid')],
  ])("Azure's addresses: %j", async (path, answer) => {
    const { ask, url } = await setUp([answer], { path });
    await expect(ask()).rejects.toThrow(`${new URL(url).origin}/openai/v1`);
  });

  test("the address that Azure's portal shows", () => {
    const baseUrl = 'https://mine.test/openai/deployments/d/chat/completions?api-version=2025-01-01-preview';
    expect(() => endpointOf({ baseUrl })).toThrow(/https:\/\/mine\.test\/openai\/v1.*deployment/);
  });

  test('a missing key names a flag only in the terminal', async () => {
    const { text } = await (await setUp([failing(401, 'No key')])).ask().catch((error) => error);
    expect(text.en + text.pt).not.toContain('--');
    expect(inTerminal(text).en).toMatch(/--key-env.*HTTP 401: No key/);
  });
});

describe('OpenRouter', () => {
  const path = '/openrouter/v1';

  test.each(['openai', 'anthropic'])(
    'is told to drop no parameter and no part of the prompt (%s)',
    async (protocol) => {
      const { ask, calls } = await setUp([], { path, protocol });
      await ask();
      expect(calls[0].body.provider).toEqual({ require_parameters: true });
      expect(calls[0].body.plugins).toEqual([{ id: 'context-compression', enabled: false }]);
    },
  );

  test.each([
    [['temperature'], [/temperature/]],
    [['logprobs'], [/probabilities/]],
    [
      ['max_tokens', 'temperature'],
      [/max_completion_tokens/, /temperature/],
    ],
  ])('when no provider takes %j, only that is left out, and the user is told', async (unsupported, told) => {
    const { ask, calls, notices } = await setUp(
      ({ body }) => (unsupported.some((name) => name in body) ? ANSWERS.openRouterNoEndpoint : '4'),
      { path },
    );
    const all = { schema: SCHEMA, seed: 1, logprobs: true };
    expect((await ask(all)).score).toBe(4);
    expect(await ask(all)).toMatchObject({ score: 4, attempts: 1 });
    const { body } = calls.at(-1);
    const missing = ['logprobs', 'seed', 'response_format', 'max_tokens', 'temperature'].filter(
      (key) => !(key in body),
    );
    expect([missing, body.max_tokens ?? body.max_completion_tokens]).toEqual([unsupported, 50]);
    expect(notices).toEqual(told.map((pattern) => expect.stringMatching(pattern)));
  });

  test('stops when no provider takes even the bare request', async () => {
    const { ask, notices } = await setUp(() => ANSWERS.openRouterNoEndpoint, { path });
    await expect(ask()).rejects.toThrow(/has no provider for "m1"/);
    expect(notices).toEqual([]);
  });

  test("keeps the provider's name and its own words", async () => {
    const metadata = { raw: '{"error":{"message":"messages.0: text must be non-empty"}}', provider_name: 'Bedrock' };
    const failure = { message: 'Provider returned error', code: 400, metadata };
    const { ask } = await setUp(
      [
        chatReply(said('4'), undefined, { provider: 'DeepInfra' }),
        { status: 400, body: { error: failure } },
        { status: 200, body: { error: failure } },
      ],
      { path },
    );
    expect((await ask()).provider).toBe('DeepInfra');
    for (const reply of [await ask(), await ask()]) {
      expect(reply.why).toContain('Provider returned error; Bedrock: messages.0: text must be non-empty');
      expect(reply.provider).toBe('Bedrock');
    }
  });

  test('a 402 with Retry-After is a budget for calls in flight, and passes', async () => {
    const busy = { ...failing(402, 'Insufficient credits for calls in flight'), headers: { 'retry-after': '0' } };
    expect(await (await setUp([busy], { path })).ask()).toMatchObject({ score: 4, attempts: 2 });
  });
});
