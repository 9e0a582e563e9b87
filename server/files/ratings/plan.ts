import { counted } from '../../domain/language.ts';
import { cellAt, heldValues, keepRows, type Sheet } from '../formats/sheet.ts';
import { roleNamed } from '../headers.ts';
import { faultAt, listed, noteAt, placeOf, quoted } from '../place.ts';
import { labelKey, numberIn } from './cells.ts';
import { dimensionKey } from './dimension-names.ts';
import {
  columnFor,
  hasText,
  keyColumn,
  type Layout,
  type Reading,
  ratingLayouts,
  scoreColumns,
  titleOf,
  undecided,
} from './layout.ts';
import { assignNamedRoles } from './named-roles.ts';
import { applyOverrides } from './overrides.ts';
import { profileOf } from './profile.ts';
import { assignRaters, nameOwners } from './raters.ts';
import { findScoreColumns } from './score-columns.ts';
import * as words from './vocabulary.ts';

/** Gives every column of every sheet its role. */
export function planLayouts(reading: Reading, columnOptions: string[]): void {
  applyOverrides(reading.layouts, columnOptions);
  for (const layout of reading.layouts) assignNamedRoles(layout, reading);
  dropSideTabs(reading, (layout) => layout.sheet.length > 0 && !isSideTab(layout));
  nameOwners(reading.layouts);
  const hints = reading.rubric ? [] : dimensionHints(reading);
  for (const layout of ratingLayouts(reading)) if (!layout.sheet.fixedRoles) findScoreColumns(layout, reading, hints);
  dropSideTabs(reading, (layout) => Boolean(keyColumn(layout)) && (scoreColumns(layout).length > 0 || hasText(layout)));
  for (const layout of reading.layouts) {
    const siblings = reading.layouts.filter(({ sheet }) => sheet.file === layout.sheet.file);
    const describesItems = layout.as === 'auto' || siblings.some((other) => scoreColumns(other).length > 0);
    if (scoreColumns(layout).length === 0 && describesItems) layout.as = 'items';
  }
  for (const layout of reading.layouts) {
    if (layout.as === 'items') keepItemColumns(layout);
    else assignRaters(layout, reading);
    for (const column of undecided(layout)) column.role = column.filled > 0 ? 'field' : 'ignore';
  }
}

function keepItemColumns(layout: Layout): void {
  for (const column of scoreColumns(layout)) column.role = 'ignore';
  // An answer key must not travel with the items, where reviewers and judges would see it.
  for (const column of undecided(layout)) if (roleNamed(column.header) === 'gold') column.role = 'ignore';
}

const isSideTab = ({ sheet }: Layout): boolean =>
  /^(notes?|read ?me|leia ?me|instructions?|instrucoes|rubrica?|legenda?|summary|resumo|pivot.*|about|sobre)$/.test(
    words.phraseOf(sheet.tab ?? ''),
  );

/** Leaves out a workbook's notes and summaries, as long as one of its tabs is of use. */
function dropSideTabs(reading: Reading, isUseful: (layout: Layout) => boolean): void {
  const useful = new Set(reading.layouts.filter(isUseful));
  const files = new Set([...useful].map(({ sheet }) => sheet.file));
  reading.layouts = reading.layouts.filter((layout) => {
    if (useful.has(layout) || !files.has(layout.sheet.file) || layout.sheet.tab === undefined) return true;
    if (layout.sheet.length > 0) {
      reading.warnings.push(
        noteAt(
          placeOf(layout.sheet),
          'skipped: it seems to hold neither items nor their ratings.',
          'ignorada: não parece conter itens nem suas avaliações.',
        ),
      );
    }
    return false;
  });
}

/** Names that must be dimensions: those in a dimension column, and headers that raters' own files have in common. */
function dimensionHints(reading: Reading): string[] {
  const layouts = ratingLayouts(reading);
  const hints = layouts.flatMap((layout) => {
    const column = columnFor(layout, 'dimension');
    return column ? Array.from(heldValues(column), ([name]) => name.trim()).slice(0, 200) : [];
  });
  const wide = layouts.filter(
    (layout) => !columnFor(layout, 'dimension') && !words.namesDimension(layout.sheet.tab ?? ''),
  );
  const first = new Map<string, Layout>();
  for (const layout of wide) {
    if (undecided(layout).some(({ header }) => roleNamed(header) === 'score')) continue;
    const unnamed = undecided(layout).filter(
      ({ header }) =>
        header &&
        !words.namesRater(header) &&
        !words.namesField(header) &&
        !words.namesRemark(header) &&
        !words.namesSummary(header),
    );
    for (const column of unnamed.filter((one) => !['empty', 'other'].includes(profileOf(one).kind))) {
      const earlier = first.get(dimensionKey(column.header));
      if (!earlier) first.set(dimensionKey(column.header), layout);
      else if (earlier !== layout && scoreSameItems(earlier, layout, column.header)) hints.push(column.header);
    }
  }
  return [...new Set(hints)];
}

/** Two sheets share items, and the column is not a mere copy of some fact about them. */
function scoreSameItems(a: Layout, b: Layout, header: string): boolean {
  const [first, second] = [a, b].map((layout) => {
    const key = keyColumn(layout);
    const column = layout.columns.find((one) => dimensionKey(one.header) === dimensionKey(header))!;
    const rows = Array.from({ length: Math.min(layout.sheet.length, 5000) }, (_, row) => row);
    return {
      column,
      cells: new Map(rows.map((row) => [key ? cellAt(key, row).trim() : String(row), cellAt(column, row)])),
    };
  });
  const shared = [...first!.cells].filter(([id]) => second!.cells.has(id));
  if (profileOf(first!.column).kind !== 'words') return shared.length > 0;
  return shared.some(([id, cell]) => labelKey(cell) !== labelKey(second!.cells.get(id)!));
}

const FOOTER =
  /^(grand |sub)?(totals?|totais|sum|soma|mean|average|avg|medias?|median|mediana|count|contagem|std|desvio padrao|accuracy|acuracia|agreement|concordancia|kappa|alpha)( (geral|final|score|nota))? ?:?$/;

/** Drops totals and remarks from the foot of a sheet. */
export function withoutFooter(sheet: Sheet, reading: Reading): Sheet {
  const cellsAt = (row: number): string[] => sheet.columns.map((column) => cellAt(column, row));
  let end = sheet.length;
  for (; end > 1 && end > sheet.length - 10 && sheet.columns.length > 1; end--) {
    const [label = '', ...rest] = cellsAt(end - 1).filter(Boolean);
    const isTotal = FOOTER.test(labelKey(label)) && rest.every((cell) => numberIn(cell) || /^[#=]/.test(cell));
    const idColumn = sheet.columns.findIndex(({ header }) => roleNamed(header) === 'id');
    const isRemark =
      rest.length === 0 &&
      idColumn >= 0 &&
      label.trim().includes(' ') &&
      !cellsAt(0)[idColumn]!.trim().includes(' ') &&
      (cellsAt(end - 1)[idColumn] === label || cellsAt(end - 1)[0] === label);
    const inItemColumn = sheet.columns.find((column) => cellAt(column, end - 1) === label)!;
    const isOwnLabel = inItemColumn.counts[inItemColumn.codes[end - 1]!] === 1;
    if (!isOwnLabel || !(isTotal || isRemark)) break;
  }
  if (end === sheet.length) return sheet;
  const label = quoted(cellsAt(end).find(Boolean) ?? '');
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

/** Refuses a sheet that lacks what it was given for, and says which option would mend it. */
export function checkLayout(layout: Layout, { rubric }: Reading): void {
  const place = placeOf(layout.sheet);
  const headers = listed(layout.columns.map(titleOf), 20);
  if (layout.sheet.length === 0) throw faultAt(place, 'there are no rows to read.', 'não há linhas para ler.');
  if (layout.as === 'items' || columnFor(layout, 'rater')) {
    if (!keyColumn(layout)) {
      throw faultAt(
        place,
        `no column tells which item a row is about. Add --column id=NAME or --column response=NAME. The columns are: ${headers}.`,
        `nenhuma coluna diz de que item a linha trata. Acrescente --column id=NOME ou --column response=NOME. As colunas são: ${headers}.`,
      );
    }
    if (layout.as === 'items') return;
  }
  if (scoreColumns(layout).length > 0) return;
  const role = columnFor(layout, 'rater') ? 'score' : layout.as === 'judges' ? 'judge' : 'human';
  const levels = rubric?.dimensions[0]?.levels.map(({ value }) => String(value)) ?? [];
  const scale = levels.length > 0 ? ` (${listed(levels)})` : '';
  throw faultAt(
    place,
    `no column holds ${role === 'judge' ? "judges' " : ''}scores${scale}. Name one with --column ${role}=NAME. The columns are: ${headers}.`,
    `nenhuma coluna contém notas${role === 'judge' ? ' de juízes' : ''}${scale}. Indique uma com --column ${role}=NOME. As colunas são: ${headers}.`,
  );
}
