import { badInput, type UserError } from '../../../domain/errors.ts';
import type { ToolCall, TraceMessage } from '../../../domain/item.ts';
import { asText, isObject } from '../../../domain/json.ts';
import type { JsonObject } from '../json.ts';
import { callOf, citationsIn, listOf, objectOf, type Part, partsOf, passageOf, resultOf, wordOf } from './parts.ts';

const BODIES = ['content', 'contents', 'parts', 'tool_calls', 'function_call'];
const RESPONSES_ITEM = /^(reasoning|\w+_call(_output)?)$/;

/** The keys of a message that are read, or that say nothing to a reader. */
const KNOWN_KEYS = new Set([
  ...BODIES,
  ...['role', 'name', 'tool_name', 'tool_call_id', 'reasoning', 'reasoning_content', 'thinking', 'refusal'],
  ...['is_error', 'passages', 'omitted', 'id', 'type', 'status', 'index', 'finish_reason', 'stop_reason', 'usage'],
  ...['model', 'stop_sequence', 'function_call_name', 'function_call_arguments_json', 'annotations', 'citations'],
]);

export const isMessage = (value: unknown): value is JsonObject =>
  isObject(value) && typeof value.role === 'string' && BODIES.some((key) => key in value);

const isResponsesItem = (value: unknown): boolean =>
  isObject(value) &&
  RESPONSES_ITEM.test(String(value.type)) &&
  ['call_id', 'summary', 'status'].some((key) => key in value);

export const isMessageList = (value: unknown): value is unknown[] =>
  Array.isArray(value) && value.some((entry) => isMessage(entry) || isResponsesItem(entry));

const broken = (number: number, en: string, pt: string): UserError =>
  badInput(`message ${number} of the conversation ${en}`, `a mensagem ${number} da conversa ${pt}`);

function partsOfMessage(entry: JsonObject): Part[] {
  const body = entry.content ?? entry.contents ?? entry.parts;
  const passages = listOf(entry.passages).map((one) => passageOf(objectOf(one).text ?? one, objectOf(one).source));
  const omitted = listOf(entry.omitted).map((type): Part => ({ kind: 'omitted', type: asText(type), text: '' }));
  const holdsResults = listOf(body).some((part) => /_(result|response)$/.test(String(objectOf(part).type)));
  if ((entry.role === 'tool' || entry.role === 'function') && !holdsResults) {
    const result = resultOf(entry, body) as Part & { kind: 'result' };
    return [{ ...result, parts: [...result.parts, ...passages, ...omitted] }];
  }
  const thought = wordOf(entry.reasoning_content ?? entry.reasoning ?? entry.thinking);
  const legacy = entry.function_call_name
    ? { name: entry.function_call_name, arguments: entry.function_call_arguments_json }
    : entry.function_call;
  return [
    ...(thought ? [{ kind: 'reasoning' as const, text: thought }] : []),
    ...partsOf(body),
    ...partsOf(entry.refusal),
    ...citationsIn(entry),
    ...passages,
    ...omitted,
    ...[...listOf(entry.tool_calls), ...listOf(legacy)].map(callOf),
  ];
}

function addTo(message: TraceMessage, part: Part): void {
  if (part.kind === 'omitted') message.omitted = [...new Set([...(message.omitted ?? []), part.type])];
  if (part.kind === 'passage') message.passages = [...(message.passages ?? []), part.passage];
  if (part.kind === 'reasoning') message.reasoning = [message.reasoning, part.text].filter(Boolean).join('\n');
  if (part.kind === 'text' || (part.kind === 'omitted' && part.text))
    message.content = [message.content ?? [], part.text].flat().join('runsOn' in part ? '' : '\n');
}

/**
 * A list of messages in any known shape, as OpenAI's chat has them: each result of a tool is a message of its own.
 * `unread` gathers the keys that were left out.
 */
export function readMessages(list: unknown[], unread = new Set<string>()): TraceMessage[] {
  const messages: TraceMessage[] = [];
  let [waiting, calls] = [[] as ToolCall[], 0];

  function addCall(message: TraceMessage, part: Part & { kind: 'call' }, number: number): void {
    const name = wordOf(part.name);
    if (!name) throw broken(number, 'has a tool call with no name.', 'tem uma chamada de ferramenta sem nome.');
    const id = wordOf(part.id) ?? `call_${calls + 1}`;
    const call: ToolCall = { id, type: 'function', function: { name, arguments: asText(part.arguments ?? {}) } };
    if (!message.tool_calls) waiting = [];
    message.tool_calls ??= [];
    message.tool_calls.push(call);
    waiting.push(call);
    calls++;
  }

  function addResult({ parts, failed, ...named }: Part & { kind: 'result' }): void {
    const [given, name] = [wordOf(named.id), wordOf(named.name)];
    const at = waiting.findIndex((call) => (given ? call.id === given : !name || call.function.name === name));
    const id = at < 0 ? given : waiting.splice(at, 1)[0]!.id;
    const message: TraceMessage = {
      role: 'tool',
      content: null,
      ...(id && { tool_call_id: id }),
      ...(name && { name }),
    };
    for (const part of parts) addTo(message, part);
    messages.push({ ...message, content: message.content ?? '', ...(failed && { is_error: true }) });
  }

  // The Responses API gives one reply as several items: its reasoning, its words and each call.
  let reply: TraceMessage | undefined;
  for (const [index, entry] of list.entries()) {
    if (!isObject(entry)) throw broken(index + 1, 'is not an object with a "role".', 'não é um objeto com "role".');
    const isItem = entry.role === undefined && typeof entry.type === 'string' && entry.type !== 'message';
    const role = isItem ? 'assistant' : wordOf(entry.role);
    if (!role) throw broken(index + 1, 'has no "role".', 'não tem "role".');
    if (entry.tool_calls && !Array.isArray(entry.tool_calls))
      throw broken(index + 1, 'has "tool_calls" that is not a list.', 'tem "tool_calls" que não é uma lista.');
    for (const key of isItem ? [] : Object.keys(entry))
      if (!KNOWN_KEYS.has(key) && listOf(entry[key]).length > 0) unread.add(key);

    const parts = isItem ? partsOf([entry]) : partsOfMessage(entry);
    const hasOnlyThought = reply?.content === null && !reply.tool_calls;
    const goesOn = isItem
      ? entry.type !== 'reasoning'
      : role === 'assistant' && entry.type === 'message' && hasOnlyThought;
    let message = goesOn ? reply : undefined;
    const begin = (): TraceMessage => {
      const name = isItem ? undefined : wordOf(entry.name);
      messages.push({ role, content: null, ...(name && { name }), ...(entry.is_error === true && { is_error: true }) });
      return messages.at(-1)!;
    };
    if (parts.length === 0) message ??= begin();
    for (const part of parts) {
      message = part.kind === 'result' ? undefined : (message ?? begin());
      if (part.kind === 'result') addResult(part);
      else if (part.kind === 'call') addCall(message!, part, index + 1);
      else addTo(message!, part);
    }
    reply = role === 'assistant' ? message : undefined;
  }
  return messages;
}
