import { hash } from 'node:crypto';
import type { Passage } from '../../../domain/item.ts';
import { asText, isObject } from '../../../domain/json.ts';
import type { JsonObject } from '../json.ts';

/** One piece of a message, whichever provider wrote it. */
export type Part =
  /** `runsOn`: a piece of a sentence, as Anthropic cuts one around each citation. */
  | { kind: 'text' | 'reasoning'; text: string; runsOn?: boolean }
  | { kind: 'omitted'; type: string; text: string }
  | { kind: 'passage'; passage: Passage }
  | { kind: 'call'; id: unknown; name: unknown; arguments: unknown }
  | { kind: 'result'; id: unknown; name?: unknown; parts: Part[]; failed: boolean };

const LONGEST_ADDRESS = 300;

export const listOf = (value: unknown): unknown[] => (value === null || value === undefined ? [] : [value].flat());
export const objectOf = (value: unknown): JsonObject => (isObject(value) ? value : {});
export const wordOf = (value: unknown): string | undefined =>
  (typeof value === 'string' && value.trim()) || (typeof value === 'number' ? String(value) : undefined);

const words = (value: unknown): string =>
  listOf(value)
    .map((piece) => asText(objectOf(piece).text ?? piece))
    .join('\n');

export function passageOf(text: unknown, ...names: unknown[]): Part {
  const source = [...new Set(names.flatMap((name) => wordOf(name) ?? []))].join(' · ');
  return { kind: 'passage', passage: { text: words(text), ...(source && { source }) } };
}

/** Names the part by its address. Embedded data gets a hash, which tells two images apart. */
function omitted(part: JsonObject, given: string): Part {
  const type = wordOf(part.modality) ?? (given.replace(/^(input|output)_|_url$/g, '').slice(0, 40) || 'part');
  const holders = [part, ...Object.values(part).filter(isObject)];
  const address = holders
    .flatMap((holder) => [holder.filename, holder.url, holder.uri, holder.image_url, holder.file_url, holder.file_id])
    .find((name) => typeof name === 'string' && name.length <= LONGEST_ADDRESS && !name.startsWith('data:'));
  return { kind: 'omitted', type, text: `[${type}: ${address ?? hash('sha256', asText(part)).slice(0, 8)}]` };
}

function result(id: unknown, output: unknown, failed: unknown, name?: unknown): Part {
  // A list of records that a tool returned is data, even where they have a `type`.
  const areParts = Array.isArray(output) && output.length > 0 && output.every(isKnownPart);
  const parts = areParts ? partsOf(output) : [{ kind: 'text' as const, text: asText(output ?? '') }];
  return { kind: 'result', id, name, parts, failed: Boolean(failed) };
}

const call = (id: unknown, name: unknown, given: unknown): Part => ({ kind: 'call', id, name, arguments: given });

/** A call as OpenAI's `tool_calls`, OpenInference or OpenLLMetry write it. */
export function callOf(entry: unknown): Part {
  const outer = objectOf(objectOf(entry).tool_call ?? entry);
  const inner = objectOf(outer.function ?? outer.custom ?? outer);
  return call(outer.id ?? outer.call_id, inner.name, inner.arguments ?? inner.input ?? inner.args);
}

export const resultOf = (message: JsonObject, content: unknown): Part =>
  result(
    message.tool_call_id ?? message.id,
    content,
    message.is_error || message.status === 'error',
    message.name ?? message.tool_name,
  );

type Reader = (part: JsonObject) => Part[];

/** Anthropic's `citations` and OpenAI's `annotations`, as the passages that a text rests on. */
export const citationsIn = ({ citations, annotations }: JsonObject): Part[] =>
  [...listOf(citations), ...listOf(annotations)].map((given) => {
    const {
      cited_text: quote,
      title,
      document_title: document,
      url,
      filename,
    } = objectOf(objectOf(given).url_citation ?? given);
    return passageOf(quote ?? title ?? filename ?? url ?? given, quote && (title ?? document), url);
  });

const text: Reader = (part) => [
  { kind: 'text', text: words(part.text ?? part.content ?? part.refusal) },
  ...citationsIn(part),
];
const toolUse: Reader = (part) => [call(part.call_id ?? part.id, part.name, part.input ?? part.arguments)];
const toolOutput: Reader = (part) => [result(part.call_id, part.output, part.status === 'failed')];

function reasoning(part: JsonObject): Part[] {
  const said = words(part.thinking ?? part.text ?? [...listOf(part.summary), ...listOf(part.content)]);
  return [said ? { kind: 'reasoning', text: said } : { kind: 'omitted', type: 'reasoning', text: '' }];
}

/** A tool that OpenAI runs itself has its call and its result in one item. */
const builtIn =
  (name: string | undefined, input: (part: JsonObject) => unknown, output?: (part: JsonObject) => unknown): Reader =>
  (part) => {
    const [id, found] = [part.call_id ?? part.id, output?.(part) ?? part.error];
    const failed = part.error || part.status === 'failed';
    return [call(id, name ?? part.name, input(part)), ...(found || failed ? [result(id, found, failed)] : [])];
  };

/** By `type`: OpenAI's content parts and Responses items, Anthropic's blocks and OpenTelemetry's GenAI parts. */
const READERS = new Map<string, Reader>(
  Object.entries<Reader>({
    text,
    input_text: text,
    output_text: text,
    refusal: text,
    thinking: reasoning,
    redacted_thinking: reasoning,
    reasoning,
    tool_use: toolUse,
    server_tool_use: toolUse,
    mcp_tool_use: toolUse,
    tool_call: toolUse,
    function_call: toolUse,
    custom_tool_call: toolUse,
    server_tool_call: (part) => [call(part.id, part.name, part.server_tool_call)],
    tool_result: (part) => [result(part.tool_use_id, part.content, part.is_error || objectOf(part.content).error_code)],
    tool_call_response: (part) => [result(part.id, part.response ?? part.result, false)],
    server_tool_call_response: (part) => [result(part.id, part.server_tool_call_response, false)],
    function_call_output: toolOutput,
    custom_tool_call_output: toolOutput,
    mcp_call: builtIn(
      undefined,
      (part) => part.arguments,
      (part) => part.output,
    ),
    web_search_call: builtIn('web_search', (part) => part.action),
    computer_call: builtIn('computer', (part) => part.action),
    computer_call_output: (part) => [{ kind: 'result', id: part.call_id, parts: partsOf(part.output), failed: false }],
    code_interpreter_call: builtIn(
      'code_interpreter',
      ({ code }) => ({ code }),
      (part) => part.outputs,
    ),
    file_search_call: builtIn(
      'file_search',
      ({ queries }) => ({ queries }),
      ({ results }) =>
        results &&
        listOf(results)
          .map(objectOf)
          .map((found) => ({ type: 'search_result', content: found.text, title: found.filename ?? found.file_id })),
    ),
    search_result: (part) => [passageOf(part.content, part.title, part.source)],
    web_search_result: (part) => [passageOf(part.title, part.url)],
    document(part) {
      const { type, data, content } = objectOf(part.source);
      return [
        type === 'text' || type === 'content' ? passageOf(data ?? content, part.title) : omitted(part, 'document'),
      ];
    },
  }),
);

const MEDIA = /^(input_|output_)?(image|audio|video|file|blob|uri)(_url)?$/;

const readerOf = (type: unknown): Reader | undefined =>
  typeof type === 'string' ? READERS.get(type.endsWith('_tool_result') ? 'tool_result' : type) : undefined;

function isKnownPart(part: unknown): boolean {
  if (!isObject(part)) return false;
  if (part.type === 'text') return 'text' in part;
  if (part.type === 'document') return isObject(part.source);
  if (!MEDIA.test(String(part.type))) return readerOf(part.type) !== undefined;
  return isObject(part.source) || ['image_url', 'file_data', 'file_id', 'file_url'].some((key) => key in part);
}

/** A message's content, be it a text, a list of parts or any other JSON. */
export function partsOf(content: unknown): Part[] {
  if (isObject(content) && typeof content.type !== 'string') return [{ kind: 'text', text: asText(content) }];
  const isCited = listOf(content).some((entry) =>
    listOf(objectOf(entry).citations).some((one) => objectOf(one).cited_text),
  );
  return listOf(content).flatMap((entry): Part[] => {
    const part = objectOf(entry).message_content ?? entry;
    if (!isObject(part)) return [{ kind: 'text', text: asText(part) }];
    const read = readerOf(part.type) ?? (typeof part.text === 'string' ? text : undefined);
    if (read) return read(part).map((piece) => (isCited && piece.kind === 'text' ? { ...piece, runsOn: true } : piece));
    return [typeof part.type === 'string' ? omitted(part, part.type) : { kind: 'text', text: asText(part) }];
  });
}
