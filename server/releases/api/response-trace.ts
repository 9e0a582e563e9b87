import type { TraceMessage } from '../../domain/item.ts';
import { asText } from '../../domain/json.ts';
import type { RunResponse } from './gate.ts';

/** A response's messages, or else its calls and its text as messages. Undefined for one that is only text. */
export function traceOf({ messages, toolCalls = [], text }: RunResponse): TraceMessage[] | undefined {
  if (messages || toolCalls.length === 0) return messages;
  const calls = toolCalls.flatMap(({ name, arguments: given = {}, failed }, index): TraceMessage[] => {
    const id = `call_${index + 1}`;
    return [
      {
        role: 'assistant',
        content: null,
        tool_calls: [{ id, type: 'function', function: { name, arguments: asText(given) } }],
      },
      ...(failed ? [{ role: 'tool', content: '', tool_call_id: id, is_error: true }] : []),
    ];
  });
  return text?.trim() ? [...calls, { role: 'assistant', content: text }] : calls;
}
