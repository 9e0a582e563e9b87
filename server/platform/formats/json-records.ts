import { isObject } from '../../domain/json.ts';
import { advice } from '../../domain/language.ts';
import { roleNamed } from './headers.ts';
import type { FileRecord, JsonFile, JsonObject } from './json.ts';
import { recordsAt } from './json-lists.ts';
import { LIMITS, overLimit } from './limits.ts';
import { faultAt, listed, placeOf } from './place.ts';
import type { SourceFile } from './source.ts';

const WRAPPERS = ['data', 'items', 'records', 'rows', 'results', 'ratings', 'cases', 'responses', 'examples', 'dados'];

const isRecordList = (value: unknown): value is JsonObject[] =>
  Array.isArray(value) && value.length > 0 && value.every(isObject);

/** The records of a list, of JSONL, or of an object that wraps them, keys them by id or holds them by column. */
export function recordsOfJson({ name: file, layout }: SourceFile, json: JsonFile): FileRecord[] {
  if (layout?.list) return recordsAt(file, json, layout.list);
  const { documents, lineOf } = json;
  const [only] = documents;
  const list =
    documents.length === 1 && isObject(only)
      ? unwrap(file, only)
      : withoutPages(documents.some(Array.isArray) ? documents.flat() : documents);
  if (list.length > LIMITS.rows) throw overLimit('rows', placeOf({ file }));
  const rows = list.length > 1 && list.every(Array.isArray) ? byHeader(list[0]!, list.slice(1)) : list;
  let line = lineOf(only) ?? 1;
  return rows.map((values, index) => {
    line = lineOf(values) ?? line;
    if (isObject(values)) return { line, values };
    throw faultAt(
      placeOf({ file }, line),
      `entry ${index + 1} is not an object such as {"id": "1", "score": 4}.`,
      `a entrada ${index + 1} não é um objeto como {"id": "1", "nota": 4}.`,
    );
  });
}

/** The pages of an API's answer, saved one after another. */
function withoutPages(list: unknown[]): unknown[] {
  const isPage = (value: unknown): value is { data: unknown[] } =>
    isObject(value) && Array.isArray(value.data) && isObject(value.meta) && Object.keys(value).length === 2;
  return list.every(isPage) ? list.flatMap(({ data }) => data) : list;
}

const byHeader = (header: unknown[], rows: unknown[][]): JsonObject[] =>
  rows.map((cells) =>
    Object.fromEntries(
      header.map((name, index) => [typeof name === 'string' ? name : JSON.stringify(name), cells[index]]),
    ),
  );

function unwrap(file: string, object: JsonObject): unknown[] {
  const entries = Object.entries(object);
  const { columns, data } = object;
  if (Array.isArray(columns) && Array.isArray(data) && data.every(Array.isArray)) return byHeader(columns, data);

  // One response with its id is a record, whatever lists of sources or calls it holds.
  const isScalar = (value: unknown): boolean => typeof value !== 'object';
  const roles = entries.filter(([, value]) => isScalar(value)).map(([key]) => roleNamed(key));
  if (roles.includes('id') && (roles.includes('response') || roles.includes('expected'))) return [object];

  // So is one conversation.
  const isMessage = (entry: JsonObject): boolean => /^(user|assistant)$/.test(String(entry.role));
  if (
    entries.some(
      ([key, value]) =>
        !WRAPPERS.includes(key) && isRecordList(value) && value.some(isMessage) && 'content' in value.find(isMessage)!,
    )
  )
    return [object];

  const lists = entries.filter(([, value]) => isRecordList(value));
  const wrapped = lists.filter(([key]) => WRAPPERS.includes(key.toLowerCase()));
  if (wrapped.length === 1) return wrapped[0]![1] as unknown[];
  // promptfoo nests its list one level deeper.
  if (isObject(object.results) && isRecordList(object.results.results)) return object.results.results;
  const manyIds = lists.length === 1 && new Set((lists[0]![1] as JsonObject[]).map(({ id }) => id)).size > 1;
  if (!manyIds && roles.some(Boolean)) return [object];
  if (lists.length === 1) return lists[0]![1] as unknown[];
  if (lists.length > 1) {
    const names = listed(lists.map(([key]) => key));
    throw faultAt(
      placeOf({ file }),
      `it holds several lists (${names}).`,
      `há várias listas (${names}).`,
      advice({ terminal: { en: 'Name the one to read with --list.', pt: 'Indique com --list a que deve ser lida.' } }),
    );
  }
  if (entries.length === 0 || entries.some(([, value]) => value === null || isScalar(value))) {
    return entries.length === 0 ? [] : [object];
  }
  const parts = entries as [string, JsonObject][];
  if (parts.length === 1 && isObject(parts[0]![1]) && WRAPPERS.includes(parts[0]![0]))
    return unwrap(file, parts[0]![1]);
  // A logged request with its response is one record too.
  if (parts.some(([key, value]) => roleNamed(key) || Array.isArray(value)))
    return parts.some(([, value]) => isRecordList(value.messages)) ? [object] : byColumn(file, parts);
  return parts.map(([id, values]) => Object.assign(values, { id: values.id ?? id }));
}

/** pandas' default: `{"id": {"0": …, "1": …}, "score": {"0": …}}`, or a list per column. */
function byColumn(file: string, columns: [string, JsonObject][]): JsonObject[] {
  const keys = new Set(columns.flatMap(([, cells]) => Object.keys(cells)));
  if (keys.size * columns.length > LIMITS.jsonValues) throw overLimit('jsonValues', placeOf({ file }));
  return [...keys].map((key) =>
    Object.fromEntries(columns.map(([name, cells]) => [name, Object.hasOwn(cells, key) ? cells[key] : null])),
  );
}
