import { describe, expect, test } from 'vitest';
import { readRecords } from '../../server/platform/formats/records.ts';
import { readSource } from '../../server/platform/formats/source.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { english, read, scoresOf, source } from './reading.ts';

const valuesOf = async (content, name = 'a.csv') =>
  (await readRecords(source(name, content))).map(({ values }) => values);

describe('delimited text', () => {
  const clean = 'id,texto,nota\n007,"Olá, “você”",4\n008,"Duas\nlinhas; ""aspas""",5\n';
  const records = [
    { id: '007', texto: 'Olá, “você”', nota: '4' },
    { id: '008', texto: 'Duas\nlinhas; "aspas"', nota: '5' },
  ];
  const withDelimiter = (delimiter) => clean.replace(/,(?! )/g, delimiter);

  test.each([
    ['commas', clean],
    ['semicolons', withDelimiter(';')],
    ['tabs', withDelimiter('\t')],
    ['bars', withDelimiter('|')],
    ['a sep= line', `\ufeffsep=;\r\n${withDelimiter(';')}`],
    ['spaces before quotes', clean.replace(/,"(?=[OD])/g, ', "')],
    ['UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le')],
    ['big-endian UTF-16 with no mark', Buffer.from(clean, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(clean.replace('“', '\x93').replace('”', '\x94'), 'latin1')],
    ['a title and blank rows', `Notas de março, 2026\nProjeto:,Banca\n,,\n${clean}\n,,\n`],
    ['a comment', `# exported, by hand, today\n${clean}`],
    ['empty columns', clean.replace(/^(id|00)/gm, ',$1').replace(/(nota|4|5)$/gm, '$1,,')],
    ['its header twice', clean.replace('008', 'id,texto,nota\n008')],
    ['ids kept from Excel', clean.replace(/(00\d)/g, '="$1"')],
  ])('%s', async (_, content) => expect(await valuesOf(content)).toEqual(records));

  test.each(['utf8', 'latin1'] as const)(
    'a large file in %s whose first accent is in its last line',
    async (encoding) => {
      const content = Buffer.from(`id,rater\n${'1234567,Ana Maria\n'.repeat(100_000)}2,João`, encoding);
      expect((await valuesOf(content)).at(-1)).toEqual({ id: '2', rater: 'João' });
    },
  );

  test.each(['BMI', 'ID3', 'MZ'])('a first header of %s is not taken for a binary format', async (header) => {
    expect(await valuesOf(`${header},texto\n1,ação`)).toEqual([{ [header]: '1', texto: 'ação' }]);
  });

  test('a file that mixes encodings is read as Windows-1252, and said to be', async () => {
    const mixed = Buffer.concat([Buffer.from('id,rater,score\na,Inês,1\n'), Buffer.from('a,João,2\n', 'latin1')]);
    const result = await read(mixed);
    expect(Object.keys(scoresOf(result))).toEqual(['human InÃªs', 'human João']);
    expect(english(result.guesses)).toContain('read as Windows-1252');
  });

  test.each(['\n', '\r\n', '\r'])('lines count quoted breaks, with %j', async (end) => {
    const found = await readRecords(source('a.csv', ['id,text', 'a,"x', 'y"', '', 'b,z'].join(end)));
    expect(found.map(({ line }) => line)).toEqual([2, 5]);
  });

  test('decimal commas do not pass for delimiters', async () => {
    expect(await valuesOf('doc;Ana\na;4,0\nb;3,5')).toEqual([
      { doc: 'a', Ana: '4,0' },
      { doc: 'b', Ana: '3,5' },
    ]);
  });

  test('a column of texts is not cut at its commas', async () => {
    expect(await valuesOf('texto\nOlá, mundo\nSim, claro')).toEqual([{ texto: 'Olá, mundo' }, { texto: 'Sim, claro' }]);
  });

  test('stray quotes in unquoted text are text', async () => {
    const found = await valuesOf('id,text,score\na,a 5" disk,1\nb,"Yes" she said,2\nc,a 3" disk,3');
    expect(found.map(({ text }) => text)).toEqual(['a 5" disk', '"Yes" she said', 'a 3" disk']);
  });

  test('short lines are padded, and said to be', async () => {
    const result = await read('id,Ana,Bia\na,1,2\nb,3');
    expect(scoresOf(result)).toEqual({ 'human Ana': 'a=1 b=3', 'human Bia': 'a=2' });
    expect(english(result.guesses)).toContain('line 3: fewer cells');
  });

  test.each([
    ['id,text,score\na,ok,1\nb,one, two,2', 'a.csv, line 3: 4 cells, but the header (line 1) has 3'],
    ['id,Ana,Bia\na,4,0,3,0\nb,2,0,1,0\nc,2,0,1,0', 'line 2: 5 cells'],
    ['doc,Ana,Bia\na,4,0,3,0,1,1\nb,2,0,1,0,1,1', 'line 2: 7 cells'],
    ['id,text\na,"open\nb,x', 'line 2: a quote (") opens here and never closes'],
    ['id,text\na,"open\nb,"closed"\n', 'line 2: a quote'],
    ['%PDF-1.7', 'not a file that Banca reads'],
    [Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0]), 'old Excel file'],
  ])('%j is refused', async (content, message) => expect(valuesOf(content)).rejects.toThrow(message));
});

describe('JSON', () => {
  const rows = [
    { id: 'a', Ana: 1, Bia: 2 },
    { id: 'b', Ana: 3, Bia: 4 },
  ];
  const long = rows.flatMap(({ id, ...scores }) =>
    Object.entries(scores).map(([rater, score]) => ({ id, rater, score })),
  );
  test.each([
    ['a list', rows],
    ['a wrapped list', { version: 2, tags: ['x'], data: rows }],
    ['a wrapped list with an id of its own', { id: 'batch', evaluations: long }],
    ['records by id', { a: { Ana: 1, Bia: 2 }, b: { Ana: 3, Bia: 4 } }],
    [
      'records by id, each with a score of its own name',
      { a: { text: 'x', Ana: 1, Bia: 2 }, b: { text: 'y', Ana: 3, Bia: 4 } },
    ],
    ['columns', { id: { 0: 'a', 1: 'b' }, Ana: { 0: 1, 1: 3 }, Bia: { 0: 2, 1: 4 } }],
    ['lists by column', { id: ['a', 'b'], Ana: [1, 3], Bia: [2, 4] }],
    ['a header and rows', { columns: ['id', 'Ana', 'Bia'], data: rows.map(Object.values) }],
    ['nested scores', rows.map(({ id, ...scores }) => ({ id, scores }))],
    [
      'nested ratings',
      rows.map(({ id }) => ({
        id,
        reviews: long.filter((row) => row.id === id).map(({ rater, score }, at) => ({ id: at, rater, score })),
      })),
    ],
  ])('%s', async (_, document) => {
    const result = await read({ 'human a.json': JSON.stringify(document, null, 1) });
    expect(scoresOf(result)).toEqual({ 'human Ana': 'a=1 b=3', 'human Bia': 'a=2 b=4' });
  });

  test('scores nested by rater and dimension', async () => {
    const text = JSON.stringify({
      id: 'a',
      human: { zest: 1, pep: 2 },
      judge: { zest: { score: 2, reason: 'Why not' }, pep: { score: 1 } },
    });
    const result = await read({ 'sheet a.jsonl': text });
    expect(scoresOf(result)).toEqual({
      'human human/zest': 'a=1',
      'human human/pep': 'a=2',
      'judge judge/zest': 'a=2',
      'judge judge/pep': 'a=1',
    });
    expect([...result.table.remarks.values()]).toEqual(['Why not']);
  });

  test('long integers keep their digits, and NaN is nothing', async () => {
    const text =
      '{"id": 12345678901234567891, "x": NaN, "t": "NaN 12345678901234567891"}\n\n{"id": 2, "deep": {"a": [1.5]}}';
    expect(await readRecords(source('a.jsonl', text))).toEqual([
      { line: 1, values: { id: '12345678901234567891', x: null, t: 'NaN 12345678901234567891' } },
      { line: 3, values: { id: 2, deep: { a: [1.5] } } },
    ]);
  });

  test('comments and a Markdown fence are passed over', async () => {
    expect(await valuesOf('```json\n// Scores\n[{"id": "a//b#c"} // the first\n]\n```', 'a.json')).toEqual([
      { id: 'a//b#c' },
    ]);
  });

  test('a conversation is an input and a response', async () => {
    const messages = [
      { role: 'system', content: 'Be brief' },
      { role: 'user', content: [{ type: 'text', text: 'Hi' }] },
      { role: 'assistant', content: 'Hello' },
    ];
    const lines = [
      { id: 'a', messages },
      { id: 'b', input: messages.slice(1, 2), response: messages[2], context: ['s1', 's2'] },
    ];
    const { table } = await read({ 'items a.jsonl': lines.map((line) => JSON.stringify(line)).join('\n') });
    expect(table.items).toMatchObject([
      { id: 'a', input: 'system: Be brief\n\nuser: Hi', response: 'Hello' },
      { id: 'b', input: 'Hi', response: 'Hello', context: '["s1","s2"]' },
    ]);
  });

  test.each([
    ['[\n{"id": "a", "rater": "r", "score": 1},\n{"id": "a",\n"rater": "r", "score": 2}]', 'lines 2 and 3'],
    ['{"id": 1}\n{"id": 2,\n{"id": 3}', 'line 2: not valid JSON'],
    ['[\n{"id": 1},\n{"id": oops}\n]', 'line 3: not valid JSON'],
    ['{"id": 1}\nDone.', 'line 2: not valid JSON'],
    ['[{"id": 1}, 5]', 'entry 2 is not an object'],
    ['{"train": [{"id": 1}], "test": [{"id": 2}]}', 'several lists (train, test)'],
  ])('%j is refused', async (text, message) => expect(read({ 'human a.json': text })).rejects.toThrow(message));
});

test('a path is read, or refused with the cause', () => {
  expect(Buffer.from(readSource(scratchFile('a.csv', 'id')).bytes).toString()).toBe('id');
  expect(() => readSource('nowhere.csv')).toThrow('nowhere.csv: no such file');
  expect(() => readSource(scratchFolder())).toThrow('this is a folder');
});
