import type { Passage, TraceMessage } from '../../domain/item.ts';
import { asText, isObject, unpacked } from '../../domain/json.ts';
import { findTrace } from '../../platform/formats/chat/find-trace.ts';
import { isMessageList, readMessages } from '../../platform/formats/chat/messages.ts';
import { listOf, objectOf, wordOf } from '../../platform/formats/chat/parts.ts';
import type { JsonObject } from '../../platform/formats/json.ts';
import { type Attributes, numbered, type Span } from './otlp-spans.ts';

export interface ModelStep {
  kind: 'model';
  input: TraceMessage[];
  output: TraceMessage[];
}

export interface ToolStep {
  kind: 'tool';
  id: string | undefined;
  name: string;
  arguments: string;
  result: Pick<TraceMessage, 'content' | 'passages' | 'is_error'>;
}

const first = (attributes: Attributes, ...keys: string[]): unknown =>
  keys.map((key) => attributes.get(key)).find((value) => value !== undefined && value !== '');

const kindOf = ({ attributes }: Span): string =>
  String(
    first(attributes, 'openinference.span.kind', 'gen_ai.operation.name', 'traceloop.span.kind') ?? '',
  ).toLowerCase();

/** Attributes hold only strings, so a list of parts or of calls comes as its JSON. */
function decoded(message: JsonObject, role: string): JsonObject {
  const content = unpacked(message.content);
  const isTyped = Array.isArray(content) && content.length > 0 && content.every((part) => objectOf(part).type);
  const isResult = (message.role ?? role) === 'tool';
  return {
    role,
    ...message,
    content: isTyped && !isResult ? content : message.content,
    tool_calls: unpacked(message.tool_calls),
  };
}

/** A whole attribute of messages, in the current convention or an older one, or a bare text. */
function messagesIn(value: unknown, role: string): unknown[] {
  const given = unpacked(value);
  const list = isObject(given) && 'messages' in given ? given.messages : given;
  if (isMessageList(listOf(list)))
    return listOf(list).map((entry) => (objectOf(entry).parts ? { role, ...objectOf(entry) } : entry));
  return listOf(list).length > 0 ? [{ role, content: Array.isArray(value) ? value.join('\n') : asText(value) }] : [];
}

/** Before GenAI put messages in attributes, each was an event of the span. */
function fromEvents({ events }: Span): [unknown[], unknown[]] {
  const [input, output]: [unknown[], unknown[]] = [[], []];
  for (const { name, attributes } of events) {
    const body = { ...Object.fromEntries(attributes), ...objectOf(unpacked(attributes.get('gen_ai.event.content'))) };
    const role = /^gen_ai\.(system|user|assistant|tool)\.message$/.exec(name)?.[1];
    const { content, tool_calls, id } = body;
    if (role) input.push(decoded({ content, tool_calls, id }, role));
    if (name !== 'gen_ai.choice') continue;
    const message = unpacked(body.message) ?? { content, tool_calls };
    output.push(decoded(isObject(message) ? message : { content: message }, 'assistant'));
  }
  return [input, output];
}

function modelStep(span: Span): ModelStep | undefined {
  const attributes = new Map([...span.events.flatMap((event) => [...event.attributes]), ...span.attributes]);
  const events = fromEvents(span);
  const side = (index: 0 | 1, role: string, way: string, old: string): unknown[] =>
    [
      numbered(attributes, `llm.${way}_messages`).map(({ message }) => decoded(objectOf(message), role)),
      messagesIn(attributes.get(`gen_ai.${way}.messages`), role),
      numbered(attributes, `gen_ai.${old}`).map((message) => decoded(message, role)),
      numbered(attributes, `llm.${old}s`).map((message) =>
        decoded({ content: objectOf(message[old]).text, ...message }, role),
      ),
      events[index],
      messagesIn(first(attributes, `gen_ai.${old}`, `llm.${old}s`), role),
    ].find((list) => list.length > 0) ?? [];
  const [input, output] = [side(0, 'user', 'input', 'prompt'), side(1, 'assistant', 'output', 'completion')];
  const system = unpacked(attributes.get('gen_ai.system_instructions'));
  if (system && !input.some((entry) => objectOf(entry).role === 'system'))
    input.unshift({ role: 'system', content: system });

  const step: ModelStep = { kind: 'model', input: readMessages(input), output: readMessages(output) };
  if (kindOf(span) === 'llm') {
    // Some instrumentations record only the request and the response as they went.
    const raw = (key: string, role: string): TraceMessage[] =>
      findTrace({ [key]: unpacked(attributes.get(`${key}.value`)) })?.messages ??
      readMessages(messagesIn(attributes.get(`${key}.value`), role));
    if (input.length === 0) step.input = raw('input', 'user');
    if (output.length === 0) step.output = raw('output', 'assistant');
  }
  if (step.input.length + step.output.length === 0) return undefined;
  if (span.error !== undefined && step.output.length === 0)
    step.output.push({ role: 'assistant', content: span.error || errorText(span), is_error: true });
  return step;
}

const errorText = ({ events, attributes }: Span): string =>
  wordOf(events.find(({ name }) => name === 'exception')?.attributes.get('exception.message')) ??
  wordOf(attributes.get('error.type')) ??
  '';

function passagesOf({ attributes }: Span): Passage[] {
  const documents = [
    ...numbered(attributes, 'retrieval.documents').map(({ document }) => document),
    ...numbered(attributes, 'reranker.output_documents').map(({ document }) => document),
    ...listOf(unpacked(attributes.get('gen_ai.retrieval.documents'))),
  ];
  return documents.map((document) => {
    const { content, id, metadata } = objectOf(document);
    const { source, title, file_name: file } = objectOf(unpacked(metadata));
    const name = wordOf(source ?? title ?? file ?? id);
    return { text: asText(content ?? document), ...(name && { source: name }) };
  });
}

function toolStep(span: Span): ToolStep | undefined {
  const { attributes, error } = span;
  const passages = passagesOf(span);
  const retrieves = passages.length > 0 || ['retriever', 'retrieval'].includes(kindOf(span));
  if (!retrieves && !['tool', 'execute_tool'].includes(kindOf(span))) return undefined;
  const given = first(
    attributes,
    ...['gen_ai.tool.call.arguments', 'gen_ai.retrieval.query.text', 'reranker.query'],
    ...['input.value', 'traceloop.entity.input'],
  );
  const output = first(attributes, 'gen_ai.tool.call.result', 'output.value', 'traceloop.entity.output');
  const failure = error === undefined ? undefined : error || errorText(span);
  return {
    kind: 'tool',
    id: wordOf(first(attributes, 'gen_ai.tool.call.id', 'tool.id', 'tool_call.id')),
    name: wordOf(first(attributes, 'gen_ai.tool.name', 'tool.name', 'traceloop.entity.name')) ?? (span.name || 'tool'),
    arguments: asText(retrieves && given && !isObject(unpacked(given)) ? { query: given } : (given ?? {})),
    result: {
      content: passages.length > 0 ? '' : asText(output ?? failure ?? ''),
      ...(passages.length > 0 && { passages }),
      ...(failure !== undefined && { is_error: true }),
    },
  };
}

/** What a span adds to a conversation, if anything. */
export const stepOf = (span: Span): ModelStep | ToolStep | undefined => toolStep(span) ?? modelStep(span);

/** The question and the answer of a whole chain or agent, where they are plain text. */
export function outerStep(span: Span): ModelStep | undefined {
  if (!['chain', 'agent', 'workflow'].includes(kindOf(span))) return undefined;
  const said = (way: string, role: string): TraceMessage[] => {
    const content = unpacked(first(span.attributes, `${way}.value`, `traceloop.entity.${way}`));
    return typeof content === 'string' ? [{ role, content }] : [];
  };
  return { kind: 'model', input: said('input', 'user'), output: said('output', 'assistant') };
}

export const modelOf = ({ attributes }: Span): string | undefined =>
  wordOf(first(attributes, 'llm.model_name', 'gen_ai.response.model', 'gen_ai.request.model'));

export const sessionOf = ({ attributes }: Span): string | undefined =>
  wordOf(first(attributes, 'session.id', 'gen_ai.conversation.id'));
