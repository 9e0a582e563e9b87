import { describe, expect, test } from 'vitest';
import { english, FIVE, optionsOf, ratersOf, read, rubricOf, scoresOf } from './reading.ts';

const csv = (...lines: string[]) => lines.join('\n');

describe('a header with a word that names a field', () => {
  const [ANA, RUI] = ['1 2 2 3 4 4 5 5', '1 1 2 3 3 4 5 4'];
  const [AGREES, DISAGREES] = ['2 2 2 3 4 5 5 5', '4 1 5 2 5 1 3 2'];
  const sheet = (header: string, ...columns: string[]) =>
    csv(
      `id,${header}`,
      ...[...'abcdefgh'].map((id, row) => [id, ...columns.map((cells) => cells.split(' ')[row])].join()),
    );

  test.each([
    'Ana,Rui,Célia Page',
    'Ana,Rui,Maria da Fonte',
    'Ana,Rui,Ms Okafor',
    'Ana,Rui,J. Price',
    'ana_silva,rui_melo,doris_day',
    'ana@data.example,rui@data.example,page@data.example',
  ])('is a person in %s, where its scores agree with the others', async (header) => {
    for (const rubric of [undefined, rubricOf({ clarity: FIVE })]) {
      const scores = Object.values(scoresOf(await read(sheet(header, ANA, RUI, AGREES), { rubric })));
      expect(scores.map((all) => all.replace(/\w=/g, ''))).toEqual([ANA, RUI, AGREES]);
    }
  });

  test('is a person on each dimension', async () => {
    const text = sheet('Ana - ritmo,Célia Page - ritmo,Ana - tone,Célia Page - tone', ANA, AGREES, RUI, ANA);
    expect(ratersOf(await read(text))).toEqual(
      ['Ana/ritmo', 'Ana/tone', 'Célia Page/ritmo', 'Célia Page/tone'].map((name) => `human ${name}`),
    );
  });

  test.each([
    ...['Page Number', 'Source Page', 'Word Count', 'Difficulty', 'latency_ms'].map((field) => [field, AGREES]),
    ['search_rank', DISAGREES],
  ])('is a field in %s, and is said not to be read as scores', async (field, cells) => {
    const result = await read(sheet(`Ana Silva,Rui Melo,${field}`, ANA, RUI, cells));
    expect(ratersOf(result)).toEqual(['human Ana Silva', 'human Rui Melo']);
    expect(english(result.guesses)).toContain(`not read as scores: ${field}`);
  });

  test('is asked about where it could be a person who disagrees', async () => {
    const text = sheet('Ana,Rui,Menu Price', ANA, RUI, DISAGREES);
    const readings = await Promise.all(
      (await optionsOf(text)).map(async (option) => ratersOf(await read(text, option))),
    );
    expect(readings).toEqual([
      ['human Ana', 'human Menu Price', 'human Rui'],
      ['human Ana', 'human Rui'],
    ]);
  });
});

describe('items that two columns identify', () => {
  const long = (header: string) =>
    csv(`${header},rater,score`, 'c1,1,Ana,4', 'c1,2,Ana,2', 'c2,1,Ana,5', 'c1,2,Rui,3', 'c2,1,Rui,1');
  const expected = { 'human Ana': 'c1#1=4 c1#2=2 c2#1=5', 'human Rui': 'c1#2=3 c2#1=1' };

  test.each(['conversation_id,turn', 'Conversa,Turno', 'id,Turn Index', 'doc_id,sentence_id', 'query_id,doc_id'])(
    'are read by %s',
    async (header) => {
      const result = await read(long(header));
      expect(scoresOf(result)).toEqual(expected);
      expect(Object.values(result.table.items[1].fields)).toEqual(['c1', '2']);
    },
  );

  test('join whatever the order of rows and columns, and though one file has one turn of each', async () => {
    const result = await read({
      'human people.csv': csv('conversation_id,turn,human_1', 'c1,2,5', 'c2,1,3'),
      'judges judges.csv': csv('turn,conversation_id,response,judge_a', '2,c2,Ok,1', '1,c2,Ok,2', '2,c1,Ok,4'),
    });
    expect(scoresOf(result)).toEqual({ 'human human_1': 'c1#2=5 c2#1=3', 'judge judge_a': 'c2#2=1 c2#1=2 c1#2=4' });
  });

  test('join the ids that a project or a file already has', async () => {
    const sample = csv('conversation_id,turn,human_1', 'c1,2,5', 'c2,1,3');
    const inProject = await read(sample, { knownIds: new Set(['c1#1', 'c1#2', 'c2#1']) });
    const judged = await read({ 'human a.csv': sample, 'judges b.csv': csv('id,judge,score', 'c1#2,j,4', 'c2#1,j,4') });
    for (const result of [inProject, judged]) expect(scoresOf(result)['human human_1']).toBe('c1#2=5 c2#1=3');
  });

  test.each([
    [csv('id,conversation_id,turn,human_1', 'x,c1,1,4', 'y,c1,2,2'), 'x=4 y=2'],
    [csv('conversation_id,turn,human_1', 'c1,3,4', 'c2,1,2'), 'c1=4 c2=2'],
    [csv('prompt_id,response_id,human_1', 'p1,r1,4', 'p1,r2,2'), 'r1=4 r2=2'],
    [csv('id,segment,rater,score', 'a,1,Ana,4', 'b,1,Ana,2', 'a,2,Rui,3', 'b,2,Rui,3'), 'a=4 b=2'],
    [csv('id,chat_id,turn,rater,score', '1,c,1,Ana,4', '2,c,2,Ana,2', '3,c,1,Rui,3'), 'c#1=4 c#2=2'],
  ])('keep an id that is enough by itself: %j', async (text, scores) => {
    expect(Object.values(scoresOf(await read(text)))[0]).toBe(scores);
  });

  test('under other names, are refused with options that work', async () => {
    const text = `${long('id,stage')}\nc2,2,Rui,2`;
    const { columns } = (await optionsOf(text)).find(({ args }) => args.includes('id=stage'));
    expect(scoresOf(await read(text, { columns }))['human Ana']).toBe(expected['human Ana']);
  });
});

describe("a classifier's sheet", () => {
  const rows = ['cat,cat', 'dog,cat', 'bird,bird', 'dog,dog', 'cat,dog'];
  const inOrder = (result) => Object.entries(scoresOf(result)).map(([who, all]) => [who, all.replace(/\S+=/g, '')]);

  test.each([
    ['expected,actual', 'actual'],
    ['esperado,atual', 'atual'],
    ['actual,predicted', 'predicted'],
    ['expected,prediction', 'prediction'],
    ['reference,output', 'output'],
    ['gold,actual', 'actual'],
    ['"Truth in $ `x`",model_a', 'model_a'],
  ])('with %s is refused with options that work', async (header, judge) => {
    for (const lead of [undefined, 'id', 'text']) {
      const text = lead ? csv(`${lead},${header}`, ...rows.map((row, at) => `x${at},${row}`)) : csv(header, ...rows);
      const [{ columns } = {}] = await optionsOf(text, { as: 'sheet' });
      expect(inOrder(await read(text, { as: 'sheet', columns }))).toEqual([
        ['gold gold', 'cat dog bird dog cat'],
        [`judge ${judge}`, 'cat cat bird dog dog'],
      ]);
    }
  });

  test('with y_true and y_pred is read, however many labels it has', async () => {
    const label = (at: number) => `card_payment_topic_${String.fromCharCode(97 + (at % 26), 97 + (at % 3))}`;
    const pairs = Array.from({ length: 156 }, (_, at) => [label(at), label(at % 4 ? at : at + 1)]);
    expect(inOrder(await read(csv('y_true,y_pred', ...pairs.map(String)), { as: 'sheet' }))).toEqual([
      ['gold gold', pairs.map(([truth]) => truth).join(' ')],
      ['judge y_pred', pairs.map(([, guess]) => guess).join(' ')],
    ]);
  });
});

describe('a column called question', () => {
  const long = (header: string, [one, other]: string[]) =>
    csv(header, `a,Ana,${one},4`, `a,Ana,${other},2`, `b,Ana,${one},1`, `b,Ana,${other},3`);

  test.each([
    ['id,rater,question,score', ['Is it short?', 'Would you send it?'], undefined],
    ['sample_id,avaliador,pergunta,nota', ['clareza', 'correção'], undefined],
    ['case_id,rater,question,score', ['pace', 'wit'], rubricOf({ pace: FIVE, wit: FIVE })],
  ])('is the dimension in %s', async (header, names, rubric) => {
    expect(scoresOf(await read(long(header, names), { rubric }))).toEqual({
      [`human Ana/${names[0]}`]: 'a=4 b=1',
      [`human Ana/${names[1]}`]: 'a=2 b=3',
    });
  });

  test.each([
    csv('id,rater,question,score', 'a,Ana,Is quality free?,4', 'a,Rui,Is quality free?,2', 'b,Ana,What is tone?,1'),
    csv('case_id,rater,question,answer,score', 'a,Ana,Q1,x,4', 'a,Ana,Q2,y,2', 'b,Ana,Q1,z,1', 'b,Ana,Q2,w,3'),
  ])('stays the input in %j', async (text) => {
    const { table } = await read(text);
    expect(table.dimensions).toHaveLength(1);
    expect(table.items.every(({ input }) => input)).toBe(true);
  });

  test('is not guessed where each id has questions of its own', async () => {
    const text = csv('id,rater,question,score', 'a,Ana,Who?,4', 'a,Ana,Why?,2', 'b,Ana,How?,1', 'b,Ana,When?,3');
    await expect(read(text)).rejects.toThrow('conflicting scores');
  });
});

describe('a file whose numbers were taken for a row counter', () => {
  const numbered = csv('Nº,texto,Ana', '1,Bom dia,4', '2,Boa tarde,2', '3,Boa noite,5');
  const scores = csv('id,score', '3,1', '1,4');

  test.each([
    { 'human first.csv': numbered, 'judges second.csv': scores },
    { 'human second.csv': scores, 'human first.csv': numbered },
    { 'items first.csv': numbered, 'human second.csv': scores },
  ])('is the one named, with an option that works', async (files) => {
    const [option] = await optionsOf(files);
    expect(option.args).toEqual(['--column', 'id=Nº']);
    const { table } = await read(files, option);
    expect(table.items.map(({ id, response }) => `${id} ${response}`).sort()).toEqual([
      '1 Bom dia',
      '2 Boa tarde',
      '3 Boa noite',
    ]);
  });

  test('is pointed to when it was imported earlier', async () => {
    const knownIds = new Set((await read(numbered)).table.items.map(({ id }) => id));
    expect(english((await read(scores, { knownIds })).warnings)).toContain('The cause is in the earlier file');
  });
});
