import { describe, expect, test } from 'vitest';
import { toCsv } from '../../server/platform/formats/csv-writer.ts';
import { english, FIVE, ratersOf, read, rubricOf, scoresOf } from './reading.ts';

const GIVEN = { Ana: [1, 2, 2, 4, 5, 5], Rui: [2, 2, 3, 4, 4, 5] };
const listing = (scores, prefix) => scores.map((score, at) => `${prefix}${at + 1}=${score}`).join(' ');
const both = (prefix) => ({ 'human Ana': listing(GIVEN.Ana, prefix), 'human Rui': listing(GIVEN.Rui, prefix) });

describe('a form with a row per item and rater', () => {
  const form = (header: string, cells) => {
    const rows = Object.entries(GIVEN).flatMap(([name, scores]) => scores.map((score, at) => [name, at + 1, score]));
    return toCsv(
      header.split(','),
      rows.map((row, at) => cells(...row, at + 1)),
    );
  };

  test.each([
    [
      'ID,Start time,Email,Name,Which response are you rating?,Clarity',
      (name, item, score, n) => [n, `9:${n}`, n > 1 ? 'anonymous' : 'Anonymous', name, `T${item}`, score],
      'T',
    ],
    ['Id,Hora de início,Nome,Número do texto,Clareza', (name, item, score, n) => [n, `9:${n}`, name, item, score], ''],
    [
      'Carimbo de data/hora,Quem é você?,Qual texto você leu?,Nota',
      (name, item, score, n) => [`9:${n}`, name, `T${item}`, score],
      'T',
    ],
    [
      'Timestamp,Score,Your name,Item,Clarity',
      (name, item, score, n) => [`9:${n}`, '0 / 0', name, `T${item}`, score],
      'T',
    ],
    ['id,respondent,score', (name, item, score) => [item, name, score], ''],
    ['id,Responsável,nota', (name, item, score) => [item, name, score], ''],
  ])('%s', async (header, cells, prefix) => {
    expect(scoresOf(await read(form(header, cells)))).toEqual(both(prefix));
  });

  test("a log's users and kinds of question are not raters and items", async () => {
    const rows = Array.from({ length: 12 }, (_, at) => [
      at + 1,
      'May',
      `u${at % 6}`,
      `kind ${at % 7}`,
      1 + (at % 5),
      2,
    ]);
    const result = await read(toCsv(['id', 'date', 'user', 'question_type', 'human_1', 'human_2'], rows));
    expect([ratersOf(result), result.table.items.length]).toEqual([['human human_1', 'human human_2'], 12]);
  });
});

describe('a form with a row per rater', () => {
  const texts = (prefix) => GIVEN.Ana.map((_, at) => `${prefix}${at + 1}`).join(',');

  test("its own ID and an anonymous e-mail column do not hide the raters' names", async () => {
    const csv = `ID,Start time,Email,Name,${texts('Text ')}\n1,9:00,anonymous,Ana,${GIVEN.Ana}\n2,9:10,anonymous,Rui,${GIVEN.Rui}`;
    expect(scoresOf(await read(csv))).toEqual(both('Text '));
  });

  test.each(['', 'T'])('items are headed %s1, and so on', async (prefix) => {
    expect(scoresOf(await read(`Avaliador,${texts(prefix)}\nAna,${GIVEN.Ana}\nRui,${GIVEN.Rui}`))).toEqual(
      both(prefix),
    );
  });

  test('with no names, each row is a respondent', async () => {
    expect(scoresOf(await read('Timestamp,Text 1,Text 2\n9:00,1,2\n9:10,3,4'))).toEqual({
      'human respondent 1': 'Text 1=1 Text 2=2',
      'human respondent 2': 'Text 1=3 Text 2=4',
    });
  });

  test('a form sent twice with other scores is a conflict', async () => {
    const csv = 'Timestamp,Name,Text 1,Text 2\n9:00,Ana,1,2\n9:05,Rui,1,2\n9:10,Ana,3,2';
    await expect(read(csv)).rejects.toThrow('lines 2 and 4: "Ana" gave item "Text 1" both 1 and 3');
  });
});

describe("raters' names beside their scores", () => {
  test.each([
    ['id,Avaliador 1,Nota 1,Avaliador 2,Nota 2', 'Ana', 'Rui', 'Eva'],
    ['id,annotator1,label1,annotator2,label2', '1', '2', '3'],
    ['id,rater_1_name,rater_1_score,rater_2_name,rater_2_score', 'Ana', 'Rui', 'Eva'],
  ])('%s', async (header, a, b, c) => {
    const csv = `${header}\nx,${a},4,${b},5\ny,${b},1,${c},2\nz,${c},3,,`;
    for (const rubric of [undefined, rubricOf({ clarity: FIVE })]) {
      expect(scoresOf(await read(csv, { rubric }))).toEqual({
        [`human ${a}`]: 'x=4',
        [`human ${b}`]: 'x=5 y=1',
        [`human ${c}`]: 'y=2 z=3',
      });
    }
  });

  test('beside a judge', async () => {
    const csv = 'id,Avaliador 1,Nota 1,Avaliador 2,Nota 2,judge_score\nx,Ana,4,Rui,5,3\ny,Rui,1,Ana,2,2';
    expect(scoresOf(await read(csv, { as: 'sheet' }))).toEqual({
      'human Ana': 'x=4 y=2',
      'human Rui': 'x=5 y=1',
      'judge judge_score': 'x=3 y=2',
    });
  });

  test('columns that agree in some row hold scores, not names', async () => {
    const result = await read('id,rater_1,score_1,rater_2,score_2\nx,good,4,good,5\ny,bad,1,good,2');
    expect(ratersOf(result)).toEqual(['human rater_1', 'human rater_2']);
  });
});

describe('a score inside other text', () => {
  const sheet = (header, cells) =>
    toCsv(
      header.split(','),
      cells.map((cell, at) => [`t${at}`, at + 3, ...[cell].flat()]),
    );

  test.each([
    [['**4**', '**2**']],
    [['[[4]]', 'Rating: [[2]]']],
    [['Nota: 4', '**Score: 2**']],
    [['★★★★☆', '⭐⭐']],
    [['{"score": 4, "reason": "Plain, 5 words"}', '{"nota": "2"}']],
  ])('%s', async (cells) => {
    const result = await read(sheet('id,human,judge', cells), { as: 'sheet' });
    expect(scoresOf(result)['judge judge']).toBe('t0=4 t1=2');
  });

  test('two scores, or none, are an invalid reply', async () => {
    const cells = ['{"score": 4, "rating": 2}', 'Score: 3 or 4', '{"score": 4'];
    const result = await read(sheet('id,human,judge', cells), { as: 'sheet' });
    expect(scoresOf(result)['judge judge']).toBe('t0=invalid t1=invalid t2=invalid');
    expect(english(result.warnings)).toContain("most of the judges' scores");
  });

  test("raw replies beside a judge's scores are not another judge", async () => {
    const cells = [
      [4, '{"score": 4}'],
      [2, '{"score": 2}'],
    ];
    const result = await read(sheet('id,human,judge_score,judge_output', cells), { as: 'sheet' });
    expect(ratersOf(result)).toEqual(['human human', 'judge judge_score']);
  });
});

test('a zero-padded number is the id, and a plain one counts rows', async () => {
  const rows = GIVEN.Ana.map((score, at) => [at + 1, `00${at + 1}`, `Text number ${at}`, score, GIVEN.Rui[at]]);
  expect(scoresOf(await read(toCsv(['Nº', 'Ticket', 'Answer', 'Ana', 'Rui'], rows)))).toEqual(both('00'));
});

test.each([
  ['4,2,2\n2,2,4\n4,4,2', 'this looks like data'],
  ['id,rater,score\na,Ana,4\nb,,2', 'a blank cell does not repeat the one above'],
  ['id,rater,asked,score\na,Ana,Clear?,4\na,Ana,Right?,2\nb,Ana,Clear?,1\nb,Ana,Right?,1', '--column dimension=asked'],
  ['id,stage,rater,score\na,1,Ana,4\na,2,Ana,2\nb,1,Ana,1\nb,2,Ana,3', '--column id=id --column id=stage'],
])('the refusal of %j says how to mend it', async (csv, hint) => {
  await expect(read(csv)).rejects.toThrow(hint);
});

test('names that differ only in an accent or a full stop are pointed out', async () => {
  const { warnings } = await read('id,rater,score\na,Célia,4\nb,Celia.,2\na,Rui,3\nb,RUI,1');
  expect(english(warnings)).toBe(
    '"Célia" and "Celia." are counted as two raters. If they are one, spell the name one way.',
  );
});
