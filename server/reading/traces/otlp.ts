import { groupBy } from '../../domain/group.ts';
import type { ToolCall, TraceMessage } from '../../domain/item.ts';
import { asText, canonicalJson, sameJson, unpacked } from '../../domain/json.ts';
import { counted } from '../../domain/language.ts';
import type { FileRecord, JsonFile, JsonObject } from '../../platform/formats/json.ts';
import { faultAt, noteAt, placeOf, readAt } from '../../platform/formats/place.ts';
import type { Notes } from '../ratings/layout.ts';
import { resourcesIn, type Span, spansOf } from './otlp-spans.ts';
import { type ModelStep, modelOf, outerStep, sessionOf, stepOf, type ToolStep } from './otlp-steps.ts';

const callKey = ({ function: call }: ToolCall): string => call.name + canonicalJson(unpacked(call.arguments));

/** Equal for a message and its copy in a later request, which may drop its reasoning and respace its arguments. */
const keyOf = ({ role, content, tool_calls: calls = [] }: TraceMessage): string =>
  [role, content?.trim(), ...calls.map(callKey)].join('\0');

/** A later copy of a reply may have words added at its end. Replies that share less than this may only begin alike. */
const SHORTEST_START = 200;

/** One conversation from spans, each of which may repeat all that came before it. */
class Conversation {
  readonly messages: TraceMessage[] = [];
  private readonly keys: string[] = [];
  /** The calls that a tool's span has answered. */
  private readonly run = new Set<ToolCall>();

  private add(message: TraceMessage): number {
    this.keys.push(keyOf(message));
    return this.messages.push(message);
  }

  /** Adds those of the messages that are not yet there from `from` on. Returns the place after the last of them. */
  merge(messages: TraceMessage[], from = 0): number {
    let next = from;
    let opening = 0;
    for (const [place, message] of messages.entries()) {
      const at = this.placeOf(message, next);
      if (at < 0) {
        this.add(message);
        // A request that opens with two new messages is another agent's, whatever words it shares with the first.
        if (opening === place && ++opening >= 2) next = this.messages.length;
        continue;
      }
      if (message.role !== 'tool') next = at + 1;
      // What the model read counts, rather than what a tool's span logged or what a framework later added to.
      if (!this.messages[at]!.passages) this.messages[at]!.content = message.content;
    }
    return next;
  }

  private placeOf(message: TraceMessage, from: number): number {
    const found = (test: (stored: TraceMessage) => boolean): number =>
      this.messages.findIndex((stored, index) => index >= from && test(stored));
    if (message.role === 'tool') return found((stored) => this.isSameResult(stored, message));
    const same = this.keys.indexOf(keyOf(message), from);
    if (same >= 0 || message.role !== 'assistant' || message.tool_calls) return same;
    return found(
      ({ role, content, tool_calls: calls }) =>
        role === 'assistant' &&
        !calls &&
        !!content &&
        content.length >= SHORTEST_START &&
        !!message.content?.startsWith(content.trim()),
    );
  }

  private isSameResult(stored: TraceMessage, given: TraceMessage): boolean {
    if (stored.role !== 'tool') return false;
    return given.tool_call_id ? stored.tool_call_id === given.tool_call_id : stored.content === given.content;
  }

  /** A tool's span answers a call that a model made, or else stands for a call of its own. */
  addTool({ id, name, arguments: given, result }: ToolStep): void {
    const own: ToolCall = {
      id: id ?? `call_${this.run.size + 1}`,
      type: 'function',
      function: { name, arguments: given },
    };
    const latest = this.messages.findLast((message) => message.tool_calls)?.tool_calls ?? [];
    const open = latest.filter((call) => !this.run.has(call) && call.function.name === name);
    const asked =
      latest.find((call) => call.id === id) ??
      open.find((call) => callKey(call) === callKey(own)) ??
      (id ? undefined : open[0]);
    if (asked && this.run.has(asked)) return;
    if (!asked) this.add({ role: 'assistant', content: null, tool_calls: [own] });
    this.add({ role: 'tool', tool_call_id: (asked ?? own).id, name, ...result });
    this.run.add(asked ?? own);
  }
}

const NESTED_SPANS = 20;

const byTime = (a: { at: bigint }, b: { at: bigint }): number => Number(a.at - b.at);

/** Empty when no span is about a model. */
function conversationOf(given: Span[]): TraceMessage[] {
  const spans = [...new Map(given.map((span) => [span.id, span])).values()].sort((a, b) =>
    Number(a.start - b.start || b.end - a.end),
  );
  const steps = spans.map((span) => ({ span, step: stepOf(span) }));
  const outermost = steps.find(({ span, step }) => !step && outerStep(span));
  const conversation = new Conversation();
  const events: { at: bigint; act(): void }[] = [];

  // A span that wraps others asks before them and answers after them.
  function schedule({ start, end }: Span, { input, output }: ModelStep): void {
    let next = 0;
    events.push({ at: start, act: () => (next = conversation.merge(input)) });
    events.push({ at: end, act: () => conversation.merge(output, next) });
  }
  const tools: { span: Span; step: ToolStep }[] = [];
  for (const entry of steps) {
    const [{ span }, step] = [entry, entry === outermost ? outerStep(entry.span) : entry.step];
    if (step?.kind === 'model') schedule(span, step);
    if (step?.kind !== 'tool') continue;
    // A framework and the tool itself may each make a span for one call, one inside the other.
    const isInside = (outer: (typeof tools)[number]): boolean =>
      span.start < outer.span.end &&
      span.end <= outer.span.end &&
      sameJson({ ...outer.step, id: step.id ?? outer.step.id }, { ...step, id: outer.step.id ?? step.id });
    if (tools.slice(-NESTED_SPANS).some(isInside)) continue;
    tools.push({ span, step });
    events.push({ at: span.end, act: () => conversation.addTool(step) });
  }
  for (const { act } of events.sort(byTime)) act();

  // The outer span's question comes before the first request, whose system prompt belongs ahead of it.
  const { messages } = conversation;
  if (messages[0]?.role === 'user' && messages[1]?.role === 'system') messages.unshift(...messages.splice(1, 1));
  return messages;
}

/** Undefined when no span is about a model. */
export function recordOfTrace(id: string, spans: Span[]): JsonObject | undefined {
  const messages = conversationOf(spans);
  const start = spans.reduce((least, span) => (span.start && span.start < least ? span.start : least), spans[0]!.start);
  const facts = {
    case_id: spans.map(sessionOf).find(Boolean),
    generator: spans.map(modelOf).findLast(Boolean),
    service: spans.find((span) => span.service)?.service,
    at: (start > 0n && new Date(Number(start / 1_000_000n)).toJSON()) || undefined,
    ...spans.map(ownFields).reduce((all, fields) => Object.assign(all, fields), {}),
  };
  const known = Object.entries(facts).filter(([, value]) => value);
  return messages.length > 0
    ? { id, messages, ...Object.fromEntries(known.filter(([key]) => key !== 'id' && key !== 'messages')) }
    : undefined;
}

const OWN_FIELD = 'banca.';

/** An attribute such as `banca.prompt_version` is a field of the item. */
const ownFields = ({ attributes }: Span): JsonObject =>
  Object.fromEntries(
    [...attributes].flatMap(([key, value]) =>
      key.startsWith(OWN_FIELD) ? [[key.slice(OWN_FIELD.length), asText(value ?? '')]] : [],
    ),
  );

/** A record for each trace, or undefined if the file is not OTLP/JSON. */
export function recordsOfOtlp(file: string, { documents, lineOf }: JsonFile, notes: Notes): FileRecord[] | undefined {
  const requests = documents.flat();
  if (!requests.slice(0, 100).some(resourcesIn)) return undefined;
  const atLine = <Result>(line: number, read: () => Result): Result => readAt(() => placeOf({ file }, line), read);
  const spans = requests.flatMap((request) => {
    const line = lineOf(request) ?? 1;
    return atLine(line, () => spansOf(resourcesIn(request) ?? [])).map((span) => ({ ...span, line }));
  });
  const traces = [...groupBy(spans, ({ traceId }) => traceId)];
  const records = traces.flatMap(([id, own]): FileRecord[] => {
    const { line } = own[0]!;
    const values = atLine(line, () => recordOfTrace(id, own));
    return values ? [{ line, values }] : [];
  });

  const place = placeOf({ file });
  if (records.length === 0) {
    throw faultAt(
      place,
      'no span holds what a model was asked or answered. Banca reads OpenInference and GenAI attributes; many instrumentations record messages only once content capture is turned on.',
      'nenhum span traz o que um modelo recebeu ou respondeu. O Banca lê atributos OpenInference e GenAI; muitas instrumentações só registram as mensagens quando a captura de conteúdo está ligada.',
    );
  }
  notes.guesses.push(
    noteAt(
      place,
      'read as OpenTelemetry traces, each an item.',
      'lido como traces do OpenTelemetry, cada um como um item.',
    ),
  );
  const idle = traces.length - records.length;
  if (idle > 0) {
    notes.warnings.push(
      noteAt(
        place,
        `left out, since no span in them holds a model's messages: ${counted('en', idle, 'trace', 'traces')}.`,
        `de fora, pois nenhum span deles traz mensagens de um modelo: ${counted('pt', idle, 'trace', 'traces')}.`,
      ),
    );
  }
  return records;
}
