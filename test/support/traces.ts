// Made-up conversations.

export const jsonl = (...records: unknown[]) => records.map((record) => `${JSON.stringify(record)}\n`).join('');

export const call = (id: string, name: string, given: object) => ({
  id,
  type: 'function',
  function: { name, arguments: JSON.stringify(given) },
});

/** Two turns of the assistant, the first with a call. */
export const refund = (order = 'W1', email = 'nobody') => [
  { role: 'system', content: 'You help the customers of a shop. Confirm before any refund.' },
  { role: 'user', content: `Order ${order} came broken.` },
  { role: 'assistant', content: null, tool_calls: [call('c1', 'issue_refund', { order, email })] },
  { role: 'tool', content: JSON.stringify({ refunded: 120, to: email }), tool_call_id: 'c1' },
  { role: 'assistant', content: `I have refunded order ${order}.` },
  { role: 'user', content: 'Thanks!' },
  { role: 'assistant', content: 'You are welcome!' },
];

export const lookup = (order: string) => [
  { role: 'system', content: 'You help the customers of a shop. Confirm before any refund.' },
  { role: 'user', content: `Where is order ${order}?` },
  { role: 'assistant', content: null, tool_calls: [call('c1', 'find_order', { order })] },
  { role: 'tool', content: 'Error: order not found', tool_call_id: 'c1' },
  { role: 'assistant', content: `Order ${order} will arrive **tomorrow**.` },
];

const anyValue = (value: unknown) =>
  typeof value === 'number'
    ? { intValue: String(value) }
    : { stringValue: typeof value === 'string' ? value : JSON.stringify(value) };

export const attributes = (given: object) =>
  Object.entries(given).map(([key, value]) => ({ key, value: anyValue(value) }));

export const TRACE_ID = '5b8efff798038103d269b633813fc60c';

/** Times are in seconds. */
export const span = (id: number, [start, end]: number[], given: object, more: object = {}) => ({
  traceId: TRACE_ID,
  spanId: id.toString(16).padStart(16, '0'),
  name: `span ${id}`,
  startTimeUnixNano: `${1_700_000_000 + start}000000000`,
  endTimeUnixNano: `${1_700_000_000 + end}000000000`,
  attributes: attributes(given),
  ...more,
});

export const otlp = (...spans: object[]) => ({ resourceSpans: [{ scopeSpans: [{ spans }] }] });
