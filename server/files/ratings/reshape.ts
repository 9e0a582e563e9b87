import { counted } from '../../domain/language.ts';
import { GridBuilder } from '../formats/grid.ts';
import { cellAt, keepRows, makeColumn, type Sheet } from '../formats/sheet.ts';
import { roleNamed } from '../headers.ts';
import { noteAt, placeOf, quoted } from '../place.ts';
import { labelKey, numberIn } from './cells.ts';
import { namesInRubric, splitByNames } from './dimension-names.ts';
import type { Reading } from './layout.ts';
import { repeats } from './profile.ts';
import * as words from './vocabulary.ts';

const TOTAL =
  /^(grand |sub)?(totals?|totais|sum|soma|mean|average|avg|medias?|median|mediana|count|contagem|std|desvio padrao|accuracy|acuracia|agreement|concordancia|kappa|alpha)( (geral|final|scores?|notas?|rating))? ?:?$/;
const MOST_FOOTER_ROWS = 10;

/** Drops totals and remarks from the foot of a sheet. */
export function withoutFooter(sheet: Sheet, reading: Reading): Sheet {
  const hasText = sheet.columns.some(
    ({ header }, index) => index === 0 && ['input', 'response'].includes(roleNamed(header) ?? ''),
  );

  function isFooter(row: number): boolean {
    const [first, ...rest] = sheet.columns.filter(({ codes }) => codes[row] !== 0);
    if (!first || first.counts[first.codes[row]!]! > 1) return false;
    const label = cellAt(first, row).trim();
    const figures = rest.map((column) => cellAt(column, row));
    if (TOTAL.test(labelKey(label))) return figures.every((cell) => numberIn(cell) || cell.startsWith('#'));
    // A sentence alone, under a column of ids.
    return (
      rest.length === 0 &&
      first === sheet.columns[0] &&
      !hasText &&
      label.includes(' ') &&
      !cellAt(first, 0).trim().includes(' ')
    );
  }

  let end = sheet.length;
  while (sheet.columns.length > 1 && end > Math.max(1, sheet.length - MOST_FOOTER_ROWS) && isFooter(end - 1)) end--;
  if (end === sheet.length) return sheet;
  const label = quoted(sheet.columns.map((column) => cellAt(column, end)).find(Boolean)!);
  const count = sheet.length - end;
  reading.warnings.push(
    noteAt(
      placeOf(sheet, sheet.lines[end]!),
      `${label} begins a footer, which was skipped (${counted('en', count, 'row', 'rows')}).`,
      `${label} inicia um rodapé, que foi ignorado (${counted('pt', count, 'linha', 'linhas')}).`,
    ),
  );
  return keepRows(sheet, (row) => row < end);
}

const ITEM_HEADER =
  /(?:^|[^\p{L}])((?:item|text|texto|response|resposta|case|caso|question|quest[aã]o|pergunta|q)[ _#-]*\d+)/iu;

/** A survey has a row per person and a column per item. Turns it into the long shape; other sheets stay as they are. */
export function withItemsInRows(sheet: Sheet, { rubric, guesses }: Reading): Sheet {
  const items = sheet.columns.filter(({ header }) => ITEM_HEADER.test(header) && !words.namesRemark(header));
  const people =
    sheet.columns.find(({ header }) => roleNamed(header) === 'rater') ??
    sheet.columns.find(({ header }) => words.namesPerson(header));
  const namesItems = sheet.columns.some(({ header }) => ['id', 'input', 'response'].includes(roleNamed(header) ?? ''));
  if (items.length < 2 || !people || repeats(people) || namesItems) return sheet;

  const ids = items.map(({ header }) => ITEM_HEADER.exec(header)![1]!);
  const dimensions = items.map(({ header }, at) => {
    const rest = header.replace(ids[at]!, '').replace(/^[^\p{L}\d]+|[^\p{L}\d]+$/gu, '');
    const inRubric = rubric && splitByNames(rest, namesInRubric(rubric))?.dimension;
    return new Set(ids).size < ids.length ? (inRubric ?? rest) : '';
  });
  const grid = new GridBuilder(sheet);
  for (let row = 0; row < sheet.length; row++) {
    items.forEach((column, at) => {
      grid.addRow(sheet.lines[row]!);
      grid.column(3);
      for (const [index, cell] of [ids[at]!, cellAt(people, row), dimensions[at]!, cellAt(column, row)].entries())
        grid.set(index, cell);
    });
  }
  guesses.push(
    noteAt(
      placeOf(sheet),
      'read as a row per rater and a column per item.',
      'lido como uma linha por avaliador e uma coluna por item.',
    ),
  );
  const { columns, length, lines } = grid.build();
  return {
    ...sheet,
    length,
    lines,
    columns: columns.map((cells, index) => makeColumn(index, ['id', 'rater', 'dimension', 'score'][index]!, cells)),
  };
}
