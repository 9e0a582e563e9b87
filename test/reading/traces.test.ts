import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { maskItem } from '../../server/domain/personal-data.ts';
import { ownTexts } from '../../server/domain/trace.ts';
import { readRatings } from '../../server/reading/read-ratings.ts';
import { describeShared, shared } from '../support/files.ts';
import { attributes, call, jsonl, otlp, refund, span, TRACE_ID } from '../support/traces.ts';

async function read(text: string, { name = 'traces.jsonl', as = 'items', ...options }: any = {}) {
  const result = await readRatings({ inputs: [{ file: { name, bytes: Buffer.from(text) }, as }], ...options });
  return { items: result.table.items, table: result.table, warnings: result.warnings.map(({ en }) => en).join('\n') };
}
const only = async (record: unknown) => (await read(jsonl(record))).items[0];
const csvCell = (value: unknown) => `"${JSON.stringify(value).replaceAll('"', '""')}"`;

const WEATHER = [
  { role: 'system', content: 'Answer in brief.' },
  { role: 'user', content: 'Weather in Recife?' },
  {
    role: 'assistant',
    content: null,
    reasoning: 'I need the tool.',
    tool_calls: [call('c1', 'weather', { city: 'Recife' })],
  },
  { role: 'tool', content: '31 °C', tool_call_id: 'c1' },
  { role: 'assistant', content: 'It is 31 °C.' },
];
const withoutReasoning = WEATHER.map(({ reasoning: _, ...message }: any) => message);

describe('every provider’s shape becomes the same messages', () => {
  test.each<[string, object]>([
    [
      'OpenAI chat',
      {
        messages: WEATHER.map(({ reasoning, ...rest }: any) => ({
          ...rest,
          reasoning_content: reasoning,
          refusal: null,
        })),
      },
    ],
    ['under any key, nested', { log: { traj: WEATHER } }],
    [
      'a request and its completion',
      { request: { messages: WEATHER.slice(0, -1) }, response: { choices: [{ index: 0, message: WEATHER.at(-1) }] } },
    ],
    [
      'OpenAI Responses',
      {
        instructions: 'Answer in brief.',
        input: [{ type: 'message', role: 'user', content: [{ type: 'input_text', text: 'Weather in Recife?' }] }],
        output: [
          { type: 'reasoning', id: 'rs_1', summary: [{ type: 'summary_text', text: 'I need the tool.' }] },
          { type: 'function_call', id: 'fc_1', call_id: 'c1', name: 'weather', arguments: '{"city":"Recife"}' },
          { type: 'function_call_output', call_id: 'c1', output: '31 °C' },
          {
            type: 'message',
            role: 'assistant',
            content: [{ type: 'output_text', text: 'It is 31 °C.', annotations: [] }],
          },
        ],
      },
    ],
    [
      'Anthropic',
      {
        system: [{ type: 'text', text: 'Answer in brief.' }],
        messages: [
          { role: 'user', content: 'Weather in Recife?' },
          {
            role: 'assistant',
            content: [
              { type: 'thinking', thinking: 'I need the tool.', signature: 'abc' },
              { type: 'tool_use', id: 'c1', name: 'weather', input: { city: 'Recife' } },
            ],
          },
          {
            role: 'user',
            content: [{ type: 'tool_result', tool_use_id: 'c1', content: [{ type: 'text', text: '31 °C' }] }],
          },
          { role: 'assistant', content: [{ type: 'text', text: 'It is 31 °C.' }] },
        ],
      },
    ],
  ])('%s', async (_, record) => {
    const item = await only({ id: 'a', ...record });
    expect(item.messages).toEqual(WEATHER);
    expect([item.response, item.scoredFrom, ownTexts(item)]).toEqual(['It is 31 °C.', undefined, {}]);
  });

  test('a spreadsheet’s cell, under any header or as the input and the output', async () => {
    for (const text of [
      `id,conversa\na,${csvCell(WEATHER)}`,
      `id,input,output\na,${csvCell(WEATHER.slice(0, 2))},${csvCell(WEATHER.slice(2))}`,
    ]) {
      const [item] = (await read(text, { name: 'traces.csv' })).items;
      expect([item.messages, item.response, item.fields]).toEqual([WEATHER, 'It is 31 °C.', undefined]);
    }
  });

  test('a file that is one conversation is one item', async () => {
    expect((await read(JSON.stringify({ messages: WEATHER }, null, 2), { name: 'one.json' })).items).toHaveLength(1);
  });

  test('the old function_call, and calls with no ids, find their results', async () => {
    const { messages } = await only({
      messages: [
        { role: 'user', content: 'Hi' },
        { role: 'assistant', function_call: { name: 'f', arguments: 'not json' } },
        { role: 'function', name: 'f', content: '[{"type": "book"}]' },
      ],
    });
    expect(messages.slice(1)).toEqual([
      {
        role: 'assistant',
        content: null,
        tool_calls: [{ id: 'call_1', type: 'function', function: { name: 'f', arguments: 'not json' } }],
      },
      { role: 'tool', name: 'f', content: '[{"type": "book"}]', tool_call_id: 'call_1' },
    ]);
  });

  test('passages, errors and unknown parts are kept or named', async () => {
    const image = { type: 'image', source: { type: 'base64', media_type: 'image/png', data: 'A'.repeat(3_000_000) } };
    const { items, warnings } = await read(
      jsonl({
        id: 'a',
        messages: [
          { role: 'user', content: [{ type: 'text', text: 'See' }, image], timestamp: 5 },
          {
            role: 'assistant',
            content: [{ type: 'tool_use', id: 's', name: 'search', input: {} }, { type: 'hologram' }],
          },
          {
            role: 'user',
            content: [
              {
                type: 'tool_result',
                tool_use_id: 's',
                is_error: true,
                content: [
                  {
                    type: 'search_result',
                    title: 'Rules',
                    source: 'kb/1',
                    content: [{ type: 'text', text: 'No refunds.' }],
                  },
                ],
              },
              { type: 'text', text: 'And?' },
            ],
          },
        ],
      }),
    );
    const [asked, , result, last] = items[0].messages;
    expect(asked).toEqual({
      role: 'user',
      content: expect.stringMatching(/^See\n\[image: \w{8}\]$/),
      omitted: ['image'],
    });
    expect(result).toMatchObject({
      role: 'tool',
      is_error: true,
      passages: [{ text: 'No refunds.', source: 'Rules · kb/1' }],
    });
    expect(last).toEqual({ role: 'user', content: 'And?' });
    expect(warnings).toContain('cannot show: image (1), hologram (1)');
    expect(warnings).toContain('not kept: timestamp');
  });
});

describe('ids and cases', () => {
  const idOf = (input: string, response: string) =>
    `t${createHash('sha256').update(`${input}\n${response}`).digest('hex').slice(0, 12)}`;

  test('a chat with no id keeps the id of its flattened text', async () => {
    const blocks = [
      { type: 'thinking', thinking: 'Hm' },
      { type: 'text', text: 'Hello' },
    ];
    const { items } = await read(
      jsonl(
        { messages: WEATHER },
        { messages: WEATHER.slice(0, 4) },
        {
          messages: [
            { role: 'user', content: 'Hi' },
            { role: 'assistant', content: blocks },
          ],
        },
        { messages: [{ role: 'user', content: 'Hi' }], response: 'One' },
        { messages: [{ role: 'user', content: 'Hi' }], response: 'Two' },
      ),
    );
    const lead = 'system: Answer in brief. user: Weather in Recife? assistant: tool: 31 °C';
    expect(items.map(({ id }) => id)).toEqual([
      idOf(lead, 'It is 31 °C.'),
      idOf(lead, ''),
      idOf('Hi', '{"type":"thinking","thinking":"Hm"} Hello'),
      idOf('Hi', 'One'),
      idOf('Hi', 'Two'),
    ]);
    expect(items.map(({ response }) => response)).toEqual([
      'It is 31 °C.',
      'weather({"city":"Recife"})',
      'Hello',
      'One',
      'Two',
    ]);
  });

  test('trials of one id are items of one case, even where only a call differs', async () => {
    const other = refund().with(2, { role: 'assistant', content: null, tool_calls: [call('c1', 'delete_order', {})] });
    const { items } = await read(
      jsonl({ id: 7, messages: refund() }, { id: 7, messages: other }, { id: 8, messages: refund() }),
    );
    expect(items.map(({ id, caseId }) => [id, caseId])).toEqual([
      ['7', '7'],
      ['7#2', '7'],
      ['8', undefined],
    ]);
  });

  test('each turn is an item that ends with it, and the last turn can be scored alone', async () => {
    const file = jsonl({ id: 'a', messages: refund() });
    const summary = ({ id, caseId, scoredFrom, messages, response }) => [
      id,
      caseId,
      scoredFrom,
      messages.length,
      response,
    ];
    expect((await read(file, { turns: 'each' })).items.map(summary)).toEqual([
      ['a#turn1', 'a', 3, 5, 'I have refunded order W1.'],
      ['a#turn2', 'a', 7, 7, 'You are welcome!'],
    ]);
    expect((await read(file, { turns: 'last' })).items.map(summary)).toEqual([
      ['a', undefined, 7, 7, 'You are welcome!'],
    ]);
    const scored = jsonl({ id: 'a', messages: refund(), human_1: 4 }, { id: 'b', messages: refund('W2'), human_1: 2 });
    await expect(read(scored, { as: 'human', turns: 'each' })).rejects.toThrow('scores are of whole conversations');
  });
});

describe('a broken trace', () => {
  test.each<[unknown, string]>([
    [[{ role: 'user', content: 'Hi' }, { content: 'Hello' }], 'message 2 of the conversation has no "role"'],
    [[{ role: 'user', content: 'Hi' }, 'Hello'], 'message 2 of the conversation is not an object'],
    [
      [{ role: 'assistant', content: null, tool_calls: [{ id: 'c', function: {} }] }],
      'message 1 of the conversation has a tool call with no name',
    ],
    [
      [{ role: 'assistant', content: null, tool_calls: 'refund' }],
      'message 1 of the conversation has "tool_calls" that is not a list',
    ],
    ['Hello', '"messages" holds no conversation here'],
    [[], '"messages" holds no conversation here'],
  ])('%j is refused with its line', async (messages, cause) => {
    await expect(read(jsonl({ id: 'a', messages: WEATHER }, { id: 'b', messages }))).rejects.toThrow(
      `traces.jsonl, line 2: ${cause}`,
    );
  });

  test('does not stop a file that is read for its scores', async () => {
    const rows = [1, 2].map((score) => ({
      id: `i${score}`,
      human_1: score,
      messages: [{ role: 'user', content: 'Hi' }, 'Hello'],
    }));
    const { table, warnings } = await read(jsonl(...rows), { as: 'human' });
    expect([table.length, warnings]).toEqual([2, expect.stringContaining('line 1: a conversation could not be read')]);
  });
});

describe('OTLP/JSON', () => {
  const conversation = async (document: unknown) =>
    (await read(JSON.stringify(document), { name: 'otel.json' })).items[0].messages;
  const named = withoutReasoning.with(3, { ...withoutReasoning[3], name: 'weather' });
  const noise = span(9, [0, 9], { 'http.method': 'POST' });

  const parts = [
    { role: 'user', parts: [{ type: 'text', content: 'Weather in Recife?' }] },
    { role: 'assistant', parts: [{ type: 'tool_call', id: 'c1', name: 'weather', arguments: { city: 'Recife' } }] },
    { role: 'tool', parts: [{ type: 'tool_call_response', id: 'c1', response: '31 °C' }] },
    { role: 'assistant', parts: [{ type: 'text', content: 'It is 31 °C.' }], finish_reason: 'stop' },
  ];
  const chat = (input: object[], output: object[]) => ({
    'gen_ai.system_instructions': [{ type: 'text', content: 'Answer in brief.' }],
    'gen_ai.input.messages': input,
    'gen_ai.output.messages': output,
  });
  const genAi = [
    noise,
    span(1, [0, 9], { 'gen_ai.operation.name': 'invoke_agent', ...chat([parts[0]], [parts[3]]) }),
    span(2, [1, 2], chat([parts[0]], [parts[1]])),
    // The framework's span of the same call.
    span(3, [1, 3], chat([parts[0]], [parts[1]])),
    span(4, [4, 5], {
      'gen_ai.operation.name': 'execute_tool',
      'gen_ai.tool.name': 'weather',
      'gen_ai.tool.call.id': 'c1',
      'gen_ai.tool.call.result': '31 °C',
    }),
    span(5, [6, 7], chat(parts.slice(0, 3), [parts[3]])),
  ];

  test('GenAI’s current attributes, with a call in two spans, in any order and over several requests', async () => {
    expect(await conversation(otlp(...genAi))).toEqual(named);
    expect(await conversation([otlp(...genAi.slice(3).reverse()), otlp(...genAi)])).toEqual(named);
  });

  test('OpenLLMetry’s numbered attributes, in batches with base64 ids', async () => {
    const lead = {
      'gen_ai.prompt.0.role': 'system',
      'gen_ai.prompt.0.content': 'Answer in brief.',
      'gen_ai.prompt.1.role': 'user',
      'gen_ai.prompt.1.content': 'Weather in Recife?',
    };
    const calls = (at: string, spacing: string) => ({
      [`${at}.role`]: 'assistant',
      [`${at}.tool_calls.0.id`]: 'c1',
      [`${at}.tool_calls.0.name`]: 'weather',
      [`${at}.tool_calls.0.arguments`]: `{"city":${spacing}"Recife"}`,
    });
    const answer = {
      'gen_ai.prompt.3.role': 'tool',
      'gen_ai.prompt.3.content': '31 °C',
      'gen_ai.prompt.3.tool_call_id': 'c1',
      'gen_ai.completion.0.content': 'It is 31 °C.',
    };
    const spans = [
      span(1, [1, 2], { ...lead, ...calls('gen_ai.completion.0', '') }),
      span(2, [3, 4], { ...lead, ...calls('gen_ai.prompt.2', ' '), ...answer }),
    ].map((one) => ({ ...one, traceId: Buffer.from(TRACE_ID, 'hex').toString('base64') }));
    const { items } = await read(JSON.stringify({ batches: [{ instrumentationLibrarySpans: [{ spans }] }] }), {
      name: 'tempo.json',
    });
    expect(items.map(({ id, messages }) => [id, messages])).toEqual([[TRACE_ID, withoutReasoning]]);
  });

  test('GenAI’s old events', async () => {
    const events = [
      { name: 'gen_ai.user.message', attributes: attributes({ content: 'Hi' }) },
      { name: 'gen_ai.choice', attributes: attributes({ message: { content: 'Hello' } }) },
    ];
    const older = [
      { name: 'gen_ai.content.prompt', attributes: attributes({ 'gen_ai.prompt': [{ role: 'user', content: 'Hi' }] }) },
      {
        name: 'gen_ai.content.completion',
        attributes: attributes({ 'gen_ai.completion': [{ role: 'assistant', content: 'Hello' }] }),
      },
    ];
    for (const given of [events, older]) {
      expect(await conversation(otlp(span(1, [0, 1], {}, { events: given })))).toEqual([
        { role: 'user', content: 'Hi' },
        { role: 'assistant', content: 'Hello' },
      ]);
    }
  });

  test('OpenInference: a failed tool is marked, a retry is kept, and a repeated "yes" is two messages', async () => {
    const llm = (id: number, said: string[], reply: string) =>
      span(id, [id * 10, id * 10 + 1], {
        'openinference.span.kind': 'LLM',
        ...Object.fromEntries(
          said.flatMap((content, at) => [
            [`llm.input_messages.${at}.message.role`, at % 2 ? 'assistant' : 'user'],
            [`llm.input_messages.${at}.message.content`, content],
          ]),
        ),
        'llm.output_messages.0.message.role': 'assistant',
        'llm.output_messages.0.message.content': reply,
      });
    const pay = { 'openinference.span.kind': 'TOOL', 'tool.name': 'pay', 'input.value': '{}' };
    const messages = await conversation(
      otlp(
        llm(1, ['yes'], 'Sure?'),
        llm(2, ['yes', 'Sure?', 'yes'], 'Paying.'),
        span(3, [30, 31], pay, { status: { code: 2, message: 'timeout' } }),
        span(4, [32, 33], { ...pay, 'output.value': 'paid' }),
        span(5, [34, 35], { ...pay, 'output.value': 'paid' }),
        span(6, [34, 36], { ...pay, 'output.value': 'paid' }),
      ),
    );
    expect(messages.map(({ content, is_error }) => (is_error ? `!${content}` : content))).toEqual([
      'yes',
      'Sure?',
      'yes',
      'Paying.',
      null,
      '!timeout',
      null,
      'paid',
      null,
      'paid',
    ]);
  });

  test('traces with no model are counted, and a span with no id is refused with its line', async () => {
    const idle = { ...noise, traceId: 'a'.repeat(32) };
    expect((await read(jsonl(otlp(...genAi), otlp(idle)))).warnings).toContain("holds a model's messages: 1 trace");
    await expect(read(jsonl(otlp(idle)))).rejects.toThrow('no span holds what a model was asked');
    await expect(read(jsonl(otlp(...genAi), otlp({ ...noise, traceId: undefined })))).rejects.toThrow(
      'line 2: the span "span 9" has no traceId',
    );
  });
});

test('masking reaches arguments and results, through JSON’s escapes, and leaves them valid', async () => {
  const messages = refund('W1', 'ana@example.com').with(3, {
    role: 'tool',
    tool_call_id: 'c1',
    content: '{"to": "jo\\u00e3o@example.com", "cpf": 52998224725}',
  });
  const masked = maskItem(await only({ id: 'a', messages }));
  expect(masked.messages[2].tool_calls[0].function.arguments).toBe('{"order":"W1","email":"[EMAIL]"}');
  expect(masked.messages[3].content).toBe('{"to": "[EMAIL]", "cpf": "[CPF]"}');
  expect([JSON.stringify(masked).includes('example.com'), ownTexts(masked)]).toEqual([false, {}]);
});

describeShared('real OpenInference exports', () => {
  test.each(['rag_earnings_agent.json', 'smol_deep_research_agent.json'])(
    '%s loses no message and no passage',
    async (name) => {
      const text = readFileSync(shared('data/otlp', name), 'utf8');
      const { items } = await read(text, { name });
      const kept = items[0].messages
        .flatMap(({ content, passages = [] }) => [content, ...passages.map((one) => one.text)])
        .join('\n');
      const said = JSON.parse(text)
        .flatMap(({ resourceSpans }) =>
          resourceSpans.flatMap(({ scopeSpans }) => scopeSpans.flatMap(({ spans }) => spans)),
        )
        .flatMap((one) => one.attributes ?? [])
        .filter(({ key }) =>
          /^(llm\.(in|out)put_messages.*\.(content|text)|retrieval\.documents.*\.content)$/.test(key),
        );
      expect([items.length, said.length > 2]).toEqual([1, true]);
      for (const { key, value } of said) expect(kept.includes(value.stringValue.trim()), key).toBe(true);
    },
  );
});

test('a cited sentence stays one sentence, with its sources as passages', async () => {
  const reply = async (content: unknown[]) =>
    (
      await only({
        messages: [
          { role: 'user', content: 'Q' },
          { role: 'assistant', content },
        ],
      })
    ).messages[1];
  const citations = [{ type: 'char_location', cited_text: 'Skies are blue.', document_title: 'Atlas' }];
  expect(
    await reply([
      { type: 'text', text: 'The sky is ' },
      { type: 'text', text: 'blue', citations },
      { type: 'text', text: '.' },
    ]),
  ).toEqual({
    role: 'assistant',
    content: 'The sky is blue.',
    passages: [{ text: 'Skies are blue.', source: 'Atlas' }],
  });
  const annotations = [{ type: 'url_citation', url: 'https://example.org/sky', title: 'Sky' }];
  expect((await reply([{ type: 'output_text', text: 'Blue.', annotations }])).passages).toEqual([
    { text: 'Sky', source: 'https://example.org/sky' },
  ]);
});

test('a second choice is named as left out, and a request’s one-word system prompt is kept', async () => {
  const choices = ['One', 'Two'].map((content) => ({ message: { role: 'assistant', content } }));
  const request = { system: 'Translate', messages: [{ role: 'user', content: 'Q' }] };
  const { items, warnings } = await read(jsonl({ request, response: { choices } }));
  expect(items[0].messages.map(({ content }) => content)).toEqual(['Translate', 'Q', 'One']);
  expect(warnings).toContain('not kept: choices[1…]');
});

test('a broken conversation is refused with its line, and its messages are not offered as items', async () => {
  const reply = { role: 'assistant', content: 'b' };
  const text = jsonl(
    { id: 1, messages: [{ role: 'user', content: 'a' }, reply] },
    { id: 2, messages: [{ content: 'a' }, reply] },
  );
  const error = await read(text, { as: 'auto' }).catch((thrown) => thrown);
  expect(error.message).toContain('line 2');
  expect(error.options ?? []).toEqual([]);
});

describeShared('an agent with a sub-agent', () => {
  test('keeps each step once, in the order of its spans', async () => {
    const { items } = await read(readFileSync(shared('data/otlp/smol_deep_research_agent.json'), 'utf8'), {
      name: 'a.json',
    });
    const steps = items[0].messages.map(({ content, tool_calls }) => tool_calls?.[0].function.name ?? content);
    expect(steps[steps.indexOf('web_search') - 1]).toBe('Now proceed and carry out this plan.');
    expect(steps.filter((step) => step.startsWith('Thought: I will first query our teammate'))).toHaveLength(1);
  });
});
