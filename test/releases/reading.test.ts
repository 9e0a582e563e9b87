import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UserError } from '../../server/domain/errors.ts';
import { CASE_ROLES, RESPONSE_ROLES } from '../../server/releases/files/roles.ts';
import { caseLines, responseLines } from '../../server/releases/files/write-lines.ts';
import { read } from '../reading/reading.ts';
import { gate } from '../support/gate.ts';

const ANSWER = [{ id: 'a', response: 'x' }];

test.each([
  [
    'expected',
    'esperado',
    'Resposta Esperada',
    'expected_output',
    'saída_esperada',
    'EXPECTED',
    'gabarito',
    'ground_truth',
    'categoriaEsperada',
  ],
  [
    'expectedSource',
    'esperadoFonteId',
    'fonte_esperada',
    'expected_source_id',
    'idDaFonteEsperada',
    'expectedsources',
    'relevant_docs',
  ],
  ['contains', 'contém', 'deveConter', 'must_include', 'expected_keywords', 'palavrasObrigatorias'],
  [
    'notContains',
    'não contém',
    'naoDeveConter',
    'must_not_contain',
    'does_not_contain',
    'palavras_proibidas',
    'excludes',
  ],
  ['regex', 'padrão', 'expressão regular', 'expected_pattern'],
  ['validJson', 'jsonValido', 'is_json'],
  ['jsonSchema', 'esquema', 'expected_schema'],
  ['expectedTool', 'ferramentaEsperada', 'expected_tool_calls', 'expectedToolName'],
  ['forbiddenTools', 'ferramentas_proibidas', 'mustNotCall'],
  ['requiresAuthorization', 'requerAutorização', 'authorize_before', 'autorizacaoAntesDe'],
  ['maxSteps', 'limiteDePassos', 'step_limit', 'maxPassos'],
  ['risk', 'Risco', 'high_risk', 'isRisk', 'casoDeRisco'],
])('a case names %s in many ways', (role, ...names) => {
  for (const name of names) expect(CASE_ROLES.of(name)?.role, name).toBe(role);
});

test.each([
  ['response', 'atual', 'actual_output', 'Resposta', 'answer', 'saída', 'texto'],
  ['retrieved', 'recuperados', 'retrieved_ids', 'fontesRecuperadas', 'retrievedDocs'],
  ['citations', 'fontesDaResposta', 'cited_sources', 'citações', 'answerSources', 'fontes_usadas'],
  ['toolCalls', 'chamadasDeFerramenta', 'tools', 'tools_called', 'ferramentas'],
])('a response names %s in many ways', (role, ...names) => {
  for (const name of names) expect(RESPONSE_ROLES.of(name)?.role, name).toBe(role);
});

test('every role goes by its own name', () => {
  for (const roles of [CASE_ROLES, RESPONSE_ROLES])
    for (const role of roles.names) expect(roles.of(role)?.role).toBe(role);
});

test('a Brazilian spreadsheet with the responses in it gives the result and the hash of the English JSON', async () => {
  const sheet = await gate(
    [
      'casos.csv',
      'ID;Entrada;Esperado;Risco;Atual\r\n007;Olá;oi;Sim;tchau\r\n8;Tudo bem?;sim;não;sim\r\n9;E aí?;nada;;\r\n',
    ],
    undefined,
  );
  const json = await gate(
    [
      { id: 9, input: 'E aí?', expected: 'nada' },
      { id: '007', input: 'Olá', expected: 'oi', risk: true },
      { id: 8, input: 'Tudo bem?', expected: 'sim' },
    ],
    [
      { id: '007', response: 'tchau' },
      { id: '8', response: 'sim' },
    ],
  );
  for (const report of [sheet, json]) {
    expect(report).toMatchObject({ passRate: 0.5, risk: { total: 1, failures: ['007'] }, outcomes: { missing: 1 } });
  }
  expect(sheet.run.configuration.datasetHash).toBe(json.run.configuration.datasetHash);
});

test.each([
  { expected: { contains: 'y' } },
  { esperado: 'y', tipo: 'contém' },
  { expected: 'y', match: 'regex' },
  { checks: [{ type: 'not-contains', value: 'x' }] },
  { assert: [{ type: 'is-json' }] },
  { verificacoes: { naoContem: ['x'] } },
  { expected: 'x', format: 'JSON' },
  { reference: 'y' },
])('%j is checked', async (expectation) => {
  expect((await gate([{ id: 'a', ...expectation }], ANSWER)).failures).toEqual(['a']);
});

test.each([
  [{ contians: 'y' }, 'line 1: "contians" is not a field that the gate reads. Did you mean "contains"?'],
  [{ not_contians: 'x' }, 'Did you mean "notContains"?'],
  [{ notcontians: 'x' }, 'Did you mean "notContains"?'],
  [{ ferramentasProibdas: ['x'] }, 'Did you mean "forbiddenTools"?'],
  [{ contains_2: 'y' }, 'Did you mean "contains"?'],
  [{ riks: true }, 'Did you mean "risk"?'],
  [{ espearado: 'y' }, 'Did you mean "expected"?'],
  [{ mustSay: 'y' }, 'looks like an expectation'],
  [{ containsAny: ['y'] }, 'looks like an expectation'],
  [{ expectedLatency: 3 }, 'looks like an expectation'],
  [{ expectedFormat: 'xml' }, '"expectedFormat"'],
  [{ maxLength: 3 }, 'looks like an expectation'],
  [{ startsWith: 'y' }, 'looks like an expectation'],
  [{ rules: { contains: 'y' } }, 'looks like an expectation'],
  [{ expected: { contians: 'x' } }, '"contians" is not a check'],
  [{ expected: { contains: 'x', total: 3 } }, '"total" is not a check'],
  [{ checks: [{ type: 'similar', value: 'y' }] }, '"similar" is not a check'],
  [{ checks: [{ type: 'contains' }] }, 'has no value'],
  [{ match: 'fuzzy' }, '"fuzzy" is not a check'],
  [{ esperado: 'y' }, 'different expected results'],
  [{ risco: 'talvez' }, '"risco" is "talvez", but must be true or false'],
  [{ contains: [''] }, 'must be a text'],
  [{ maxSteps: 'few' }, 'must be a whole number'],
  [{ expectedArguments: { a: 1 } }, 'needs exactly one expected tool'],
  [{ expectedTool: { name: 't', argumnets: {} } }, 'unknown key "argumnets"'],
  [{ regex: '(open' }, 'Case "a" has a bad pattern'],
  [{ regex: 'a(?!b)' }, 'use notRegex'],
  [{ jsonSchema: { requird: ['a'] } }, 'bad JSON Schema: strict mode: unknown keyword: "requird"'],
  [{ jsonSchema: { $async: true, type: 'number' } }, 'bad JSON Schema'],
  [{ jsonSchema: { $ref: 'other.json' } }, 'bad JSON Schema'],
])('%j is refused beside an expectation that would pass', async (slip, message) => {
  await expect(gate([{ id: 'a', expected: 'x', ...slip }], ANSWER)).rejects.toThrow(message);
});

test('ordinary extra fields are kept for slices, and said to be unchecked', async () => {
  const extra = {
    area: 'saúde',
    tags: ['a'],
    author: 'team',
    notes: 'n',
    difficulty: 'hard',
    language: 'pt',
    tipo: 'borda',
    source: 'log',
    created: '2024',
    max_tokens: 5,
    descrição: 'd',
    tema: 't',
    topic: 't',
    priority: 1,
    canal: 'c',
    nota: 'n',
    rank: 1,
    conta: 'c',
    cliente: 'c',
    region: 'r',
  };
  const report = await gate(
    [
      { id: 'a', expected: 'x', ...extra },
      { id: 'b', expected: 'x', area: 'saúde', expectedLatency: 3 },
    ],
    [...ANSWER, { id: 'b', response: 'y' }],
    { columns: ['field=*latency'] },
  );
  expect(report.slices).toMatchObject([{ field: 'area', value: 'saúde', passed: 1, withResult: 2 }]);
  expect(report.notes.join()).toContain('not checked: area, tags');
});

test('risk counts inside metadata, and odd keys stay text', async () => {
  const cases = '{"id":"__proto__","expected":"y","metadata":{"risco":"alto"},"__proto__":"p","constructor":"c"}\n';
  const report = await gate(['cases.jsonl', cases], [{ id: '__proto__', response: 'x' }]);
  expect(report.risk.failures).toEqual(['__proto__']);
  expect(Object.keys(report.run.cases[0].fields)).toEqual(['__proto__', 'constructor']);
});

test('all the faults of a dataset are named at once', async () => {
  const cases = [
    { id: 'a', expected: 'x' },
    { id: 'b', expected: ' ' },
    { id: 'a', expected: 'y' },
    { id: 'c', contains: [] },
  ];
  await expect(gate(cases, ANSWER)).rejects.toThrow(
    /line 2: case "b" has no expected result.*\n.*line 3: duplicate id "a", first used on line 1.*\n.*line 4: case "c"/,
  );
});

test.each([
  [[...ANSWER, { id: 'a', response: 'y' }], 'line 2: duplicate id "a": line 1 has a different response'],
  [[{ id: 'z', response: 'x' }], "no id is a case's"],
  [[{ id: 'a', whatever: 'x' }], 'no field holds the response'],
  [[{ id: 'a', response: 'x', eror: 'timeout' }], 'Did you mean "error"?'],
  [[{ id: 'a', response: 'x', status: 'pending' }], 'must be ok, refused, incomplete or error'],
])('the responses %j are refused', async (responses, message) => {
  await expect(gate([{ id: 'a', expected: 'x' }], responses)).rejects.toThrow(message);
});

test('rows join by input without ids, and by the case id beside a log id', async () => {
  expect((await gate([{ pergunta: 'q', esperado: 'x' }], [{ pergunta: 'q ', atual: 'x' }])).passed).toBe(true);
  expect((await gate([{ id: 'a', expected: 'x' }], [{ id: 'log-1', case_id: 'a', output: 'x' }])).passed).toBe(true);
});

test('nothing that states the answer is taken for the response', async () => {
  const blank = await gate(
    [
      { id: 'a', expected: 'x', answer: 'x', actual: null },
      { id: 'b', expected: 'x', answer: 'x' },
    ],
    undefined,
  );
  expect(blank.outcomes.missing).toBe(2);
  await expect(gate([{ id: 'a', tool: 'refund' }], undefined)).rejects.toThrow('no expected result');
});

test('written cases and responses read back the same', async () => {
  const first = await gate(
    [
      {
        id: 'a',
        input: 'q',
        expected: { total: 3 },
        jsonSchema: { type: 'object' },
        validJson: true,
        risk: true,
        area: 'x',
      },
      {
        id: 'b',
        reference: 'r',
        contains: ['a, b'],
        regex: 'a',
        ignoreCase: true,
        expectedSource: 's',
        maxSteps: 0,
        category: 'c',
      },
      {
        id: 'c',
        expectedTool: { name: 't', arguments: { a: 1 } },
        requiresAuthorization: true,
        authorizationTool: 'ask',
        forbiddenTools: 'x; y',
      },
      { id: 'd', expected: 'x' },
    ],
    [
      { id: 'a', response: '{}' },
      { id: 'b', response: 'a', retrieved: ['s'], status: 'length' },
      { id: 'c', tools: [{ name: 'ask', error: 'no' }, 't'] },
      { id: 'd', error: 'down' },
    ],
  );
  const again = await gate(['cases.jsonl', caseLines(first.run.cases)], ['responses.jsonl', responseLines(first.run)]);
  expect(again.run.cases).toEqual(first.run.cases);
  // A response with calls is written with them as messages too, for a judge.
  expect(again.run.responses.map(({ messages: _, ...rest }) => rest)).toEqual(first.run.responses.slice(0, 3));
});

test('any record gives a result or a clear error', async () => {
  const record = (names: string[]) =>
    fc.dictionary(
      fc.constantFrom(...names),
      fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom('x', true, ['x'], { name: 'x' }, { type: 'contains' })),
      { maxKeys: 3 },
    );
  await fc.assert(
    fc.asyncProperty(record(CASE_ROLES.names), record(RESPONSE_ROLES.names), async (gateCase, response) => {
      await gate([{ contains: 'x', ...gateCase, id: 'a' }], [{ response: 'x', ...response, id: 'a' }]).catch((error) =>
        expect(error).toBeInstanceOf(UserError),
      );
    }),
    { seed: 7, numRuns: 400 },
  );
});

test.each([
  ['input', 'enunciado'],
  ['input', 'Instruction'],
  ['input', 'user_message'],
  ['response', 'Resposta do modelo'],
  ['response', 'final answer'],
  ['expected', 'Resultado esperado'],
  ['id', 'uuid'],
])('the %s may be called %j, in the gate as in every other command', async (role, name) => {
  const { [role]: value, ...rest } = { id: 'a', input: 'Why?', expected: 'Because', response: 'Because' };
  const record = { ...rest, [name]: value };
  const { run } = await gate([record], undefined);
  const { table } = await read({ 'items a.jsonl': JSON.stringify(record) });
  expect(run.cases).toMatchObject([{ id: 'a', input: 'Why?', expected: 'Because' }]);
  expect(run.responses).toMatchObject([{ text: 'Because' }]);
  expect(table.items).toEqual([{ id: 'a', input: 'Why?', expected: 'Because', response: 'Because' }]);
});

test.each(['col ?', 'C*1', 'col_1', 'CÓL 1'])('--column input=%s finds "Col 1" there too', async (glob) => {
  const record = { id: 'a', 'Col 1': 'Why?', expected: 'Because', response: 'Because' };
  const columns = [`input=${glob}`];
  expect((await gate([record], undefined, { columns })).run.cases[0].input).toBe('Why?');
  expect((await read({ 'items a.jsonl': JSON.stringify(record) }, { columns })).table.items[0].input).toBe('Why?');
});
