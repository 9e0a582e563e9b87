import { badInput } from '../../domain/errors.ts';
import { isObject } from '../../domain/json.ts';
import { listOf, objectOf, wordOf } from '../../platform/formats/chat/parts.ts';
import type { JsonObject } from '../../platform/formats/json.ts';

export interface Span {
  traceId: string;
  id: string;
  parent: string | undefined;
  name: string;
  start: bigint;
  end: bigint;
  /** Its status message, which may be empty, if it failed. */
  error: string | undefined;
  attributes: Attributes;
  events: { name: string; attributes: Attributes }[];
  service: string | undefined;
}

export type Attributes = Map<string, unknown>;

const REQUEST_KEYS = ['resourceSpans', 'resource_spans', 'batches'];
const SCOPE_KEYS = ['scopeSpans', 'scope_spans', 'instrumentationLibrarySpans', 'instrumentation_library_spans'];

const under = (object: unknown, keys: string[]): JsonObject[] =>
  keys.flatMap((key) => listOf(objectOf(object)[key])).map(objectOf);

/** The spans by resource, in an export request or in what Tempo and Jaeger wrap around one. */
export function resourcesIn(document: unknown): JsonObject[] | undefined {
  const outer = objectOf(document);
  const resources = under(outer.trace ?? outer.result ?? outer, REQUEST_KEYS);
  if (resources.some((resource) => SCOPE_KEYS.some((key) => key in resource))) return resources;
  return SCOPE_KEYS.some((key) => key in outer) ? [outer] : undefined;
}

function anyValue(wrapped: unknown): unknown {
  const [kind = '', value] = Object.entries(objectOf(wrapped))[0] ?? [];
  if (kind.startsWith('array')) return listOf(objectOf(value).values).map(anyValue);
  if (kind.startsWith('kvlist')) return Object.fromEntries(attributesOf(objectOf(value).values));
  return isObject(wrapped) ? value : wrapped;
}

function attributesOf(given: unknown): Attributes {
  if (isObject(given)) return new Map(Object.entries(given));
  return new Map(listOf(given).map((entry) => [String(objectOf(entry).key), anyValue(objectOf(entry).value)]));
}

/** OTLP/JSON writes ids in hex, and protobuf's own JSON in base64. */
function idOf(given: unknown): string | undefined {
  const id = wordOf(given);
  if (id && /^([\w+/-]{22}==|[\w+/-]{11}=)$/.test(id)) return Buffer.from(id, 'base64').toString('hex');
  return id && /^[\da-f]+$/i.test(id) ? id.toLowerCase() : id;
}

const timeOf = (given: unknown): bigint => (/^\d+$/.test(String(given)) ? BigInt(String(given)) : 0n);

export function spansOf(resources: JsonObject[]): Span[] {
  return resources.flatMap((resource) => {
    const service = wordOf(attributesOf(objectOf(resource.resource).attributes).get('service.name'));
    return under(resource, SCOPE_KEYS).flatMap((scope) =>
      under(scope, ['spans']).map((span): Span => {
        const [traceId, id] = [idOf(span.traceId ?? span.trace_id), idOf(span.spanId ?? span.span_id)];
        const name = wordOf(span.name) ?? '';
        if (!traceId || !id) {
          const lacking = traceId ? 'spanId' : 'traceId';
          const shown = JSON.stringify(name.slice(0, 60));
          throw badInput(`the span ${shown} has no ${lacking}.`, `o span ${shown} não tem ${lacking}.`);
        }
        const status = objectOf(span.status);
        const start = timeOf(span.startTimeUnixNano ?? span.start_time_unix_nano);
        return {
          traceId,
          id,
          parent: idOf(span.parentSpanId ?? span.parent_span_id),
          name,
          start,
          end: timeOf(span.endTimeUnixNano ?? span.end_time_unix_nano) || start,
          error: status.code === 2 || status.code === 'STATUS_CODE_ERROR' ? (wordOf(status.message) ?? '') : undefined,
          attributes: attributesOf(span.attributes),
          events: under(span, ['events']).map((event) => ({
            name: String(event.name),
            attributes: attributesOf(event.attributes),
          })),
          service,
        };
      }),
    );
  });
}

type Tree = Map<string, Tree> & { value?: unknown };

function plain(tree: Tree): unknown {
  if (tree.size === 0) return tree.value;
  const entries = [...tree].map(([key, branch]): [string, unknown] => [key, plain(branch)]);
  if (!entries.every(([key]) => /^\d+$/.test(key))) return Object.fromEntries(entries);
  return entries.sort(([a], [b]) => Number(a) - Number(b)).map(([, value]) => value);
}

const DEEPEST = 16;

/** The list that attributes such as `PREFIX.0.role` and `PREFIX.0.tool_calls.1.name` spell out. */
export function numbered(attributes: Attributes, prefix: string): JsonObject[] {
  const root: Tree = new Map();
  for (const [key, value] of attributes) {
    const path = key.startsWith(`${prefix}.`) ? key.slice(prefix.length + 1).split('.', DEEPEST) : [];
    if (!/^\d+$/.test(path[0] ?? '')) continue;
    let tree = root;
    for (const step of path) {
      if (!tree.has(step)) tree.set(step, new Map());
      tree = tree.get(step)!;
    }
    tree.value = value;
  }
  return listOf(plain(root)).filter(isObject);
}
