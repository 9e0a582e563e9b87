import type { Item } from '../../domain/item.ts';
import type { Rubric } from '../../domain/rubric.ts';
import type { Rows } from '../../platform/formats/write-rows.ts';

const COLUMNS = {
  case_id: 'caseId',
  input: 'input',
  context: 'context',
  response: 'response',
  messages: 'messages',
  scored_from: 'scoredFrom',
  expected: 'expected',
  generator: 'generator',
  run: 'run',
  category: 'category',
  risk: 'risk',
  split: 'split',
} as const;

/** A row per item, with the columns that some item fills. `items` is walked twice. */
export function itemRows(items: () => Iterable<Item>): Rows {
  const filled = new Set<string>();
  const fields = new Set<string>();
  for (const item of items()) {
    for (const key of Object.keys(item)) filled.add(key);
    for (const name of Object.keys(item.fields ?? {})) fields.add(name);
  }
  const columns = Object.entries(COLUMNS).filter(([, key]) => filled.has(key));
  const header = ['id', ...columns.map(([name]) => name)];
  for (const name of fields) header.push(header.includes(name) ? `${name} (field)` : name);

  function* rows(): Rows['rows'] {
    for (const item of items()) {
      const own = new Map(Object.entries(item.fields ?? {}));
      yield [
        item.id,
        ...columns.map(([, key]) => (key === 'messages' ? item.messages && JSON.stringify(item.messages) : item[key])),
        ...Array.from(fields, (name) => own.get(name)),
      ];
    }
  }
  return { header, rows: rows(), json: filled.has('messages') ? 'messages' : undefined };
}

const HEADER = [
  ...['dimension', 'name', 'scale', 'question', 'criteria', 'pass', 'min', 'max'],
  ...['level', 'label', 'description', 'example_input', 'example_context', 'example_response', 'example_why'],
];

const orBlank = <Part>(parts: Part[]): (Part | undefined)[] => (parts.length > 0 ? parts : [undefined]);

/** The rubric as a table to read: a row per worked example, or per level that has none. */
export function rubricRows({ dimensions }: Rubric): Rows {
  const rows = dimensions.flatMap(({ id, name, scale, question, criteria, pass, min, max, levels }) =>
    orBlank(levels).flatMap((level) =>
      orBlank(level?.examples ?? []).map((example) => [
        ...[id, name, scale, question, criteria.join('\n'), pass, min, max],
        ...[level?.value, level?.label, level?.description],
        ...[example?.input, example?.context, example?.response, example?.why],
      ]),
    ),
  );
  return { header: HEADER, rows };
}
