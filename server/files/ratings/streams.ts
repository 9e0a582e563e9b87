import { nameKey } from '../../domain/names.ts';
import type { Rater, RaterKind } from '../../domain/rating-table.ts';
import type { Cells } from '../formats/grid.ts';
import { cellAt, placeOfRow } from '../formats/sheet.ts';
import { LIMITS, overLimit } from '../limits.ts';
import { faultAt, listed, noteAt, placeOf, quoted } from '../place.ts';
import { kindIn } from './details.ts';
import { dimensionKey, namesInRubric, rubricDimensionNamed, splitByNames } from './dimension-names.ts';
import { combine } from './item-ids.ts';
import { columnFor, type Layout, type Planned, type Reading, ratingLayouts, scoreColumns, titleOf } from './layout.ts';
import { levelShare } from './profile.ts';
import { rowRaterKinds } from './raters.ts';
import * as words from './vocabulary.ts';

/** An index for each row, `byCode[codes[row]]`, or -1. Without `codes`, every row has `byCode[0]`. */
export interface Lookup {
  codes: Int32Array | null;
  byCode: Int32Array;
}

export const lookUp = ({ codes, byCode }: Lookup, row: number): number => byCode[codes ? codes[row]! : 0]!;

const constant = (index: number): Lookup => ({ codes: null, byCode: Int32Array.of(index) });

/** Calls `indexOf` once for each value, with the first row that holds it. */
function lookupOf({ values, codes }: Cells, indexOf: (value: string, row: number) => number): Lookup {
  const byCode = new Int32Array(values.length).fill(-1);
  for (let row = 0; row < codes.length; row++) {
    const code = codes[row]!;
    if (code !== 0 && byCode[code]! < 0) byCode[code] = indexOf(values[code]!, row);
  }
  return { codes, byCode };
}

/** One column of scores, with the rater and the dimension of each of its rows. */
export interface Stream {
  layout: Layout;
  column: Planned;
  rater: Lookup;
  dimension: Lookup;
}

export interface Streams {
  list: Stream[];
  raters: Rater[];
  /** By rater: whether a score off the scale is an invalid reply, as a judge's is, rather than an error. */
  lenient: boolean[];
  dimensionIds: string[];
}

export function openStreams(reading: Reading): Streams {
  const raters: Rater[] = [];
  const lenient: boolean[] = [];
  const indexes = new Map<string, number>();
  function raterIndex(name: string, kind: RaterKind, model = ''): number {
    const key = `${kind} ${nameKey(name)}`;
    if (!indexes.has(key)) {
      indexes.set(key, raters.push({ name: name.trim().normalize('NFC'), kind, ...(model ? { model } : {}) }) - 1);
      lenient.push(kind === 'judge' || kind === 'check' || (words.sideNamed(name) === 'judge' && !reading.knownIds));
    }
    return indexes.get(key)!;
  }
  function rowRaters(layout: Layout): Lookup | undefined {
    const [names, kinds, models] = (['rater', 'kind', 'judge_model'] as const).map((role) => columnFor(layout, role));
    if (!names) return undefined;
    const kindOf = rowRaterKinds(layout);
    const pairs = kinds ? combine(names, kinds, (name, kind) => name && `${kind}\n${name}`) : names;
    return lookupOf(pairs, (_, row) => {
      const name = cellAt(names, row);
      return raterIndex(
        name,
        (kinds && kindIn(cellAt(kinds, row))) ?? kindOf(name),
        models && cellAt(models, row).trim(),
      );
    });
  }

  const dimensions = new DimensionIndex(reading);
  const list = ratingLayouts(reading).flatMap((layout) => {
    const byRow = rowRaters(layout);
    const names = columnFor(layout, 'dimension');
    const dimension = names && lookupOf(names, (name, row) => dimensions.named(name, layout, row));
    return scoreColumns(layout).map((column) => ({
      layout,
      column,
      rater: column.role === 'score' ? byRow! : constant(raterIndex(column.rater!, column.role as RaterKind)),
      dimension: dimension ?? constant(dimensions.ofColumn(column, layout)),
    }));
  });
  return { list, raters, lenient, dimensionIds: dimensions.ids };
}

/** Finds each dimension in the rubric or, with none, numbers those that the sheets name. */
class DimensionIndex {
  readonly ids: string[];
  private readonly byKey = new Map<string, string>();

  constructor(private readonly reading: Reading) {
    for (const layout of ratingLayouts(reading)) {
      nameAfterSheet(layout, reading);
      const column = columnFor(layout, 'dimension');
      const inRows = column?.values.filter((_, code) => code > 0 && column.counts[code]);
      for (const name of inRows ?? scoreColumns(layout).map(({ dimension }) => dimension)) {
        if (name && !this.byKey.has(dimensionKey(name))) this.byKey.set(dimensionKey(name), name.trim());
        if (this.byKey.size > LIMITS.dimensions) throw overLimit('dimensions', placeOf(layout.sheet));
      }
    }
    this.ids = reading.rubric?.dimensions.map(({ id }) => id) ?? [...this.byKey.values()];
    if (this.ids.length === 0 && ratingLayouts(reading).length > 0) this.ids.push('score');
  }

  named(name: string, layout: Layout, row?: number): number {
    const { rubric } = this.reading;
    const id = rubric ? rubricDimensionNamed(rubric, name)?.id : this.byKey.get(dimensionKey(name));
    if (id !== undefined) return this.ids.indexOf(id);
    throw faultAt(
      row === undefined ? placeOf(layout.sheet) : placeOfRow(layout.sheet, row),
      `${quoted(name)} is not a dimension of the rubric, which has: ${listed(this.ids)}.`,
      `${quoted(name)} não é uma dimensão da rubrica, que tem: ${listed(this.ids)}.`,
    );
  }

  ofColumn(column: Planned, layout: Layout): number {
    const { rubric, guesses } = this.reading;
    const title = quoted(titleOf(column));
    const isOnlyName =
      new Set(
        scoreColumns(layout)
          .map(({ dimension }) => dimension && dimensionKey(dimension))
          .filter(Boolean),
      ).size === 1;
    if (
      column.dimension &&
      rubric &&
      this.ids.length === 1 &&
      isOnlyName &&
      !rubricDimensionNamed(rubric, column.dimension)
    ) {
      const [from, to] = [quoted(column.dimension), quoted(this.ids[0]!)];
      guesses.push(
        noteAt(
          placeOf(layout.sheet),
          `${from} is taken to be the rubric's ${to}.`,
          `${from} foi tomada como ${to} da rubrica.`,
        ),
      );
      column.dimension = undefined;
    }
    const fitting = rubric?.dimensions.filter((dimension) => levelShare(column, dimension, true) > 0.5) ?? [];
    if (!column.dimension && this.ids.length === 1) return 0;
    if (!column.dimension && fitting.length === 1) column.dimension = fitting[0]!.id;
    if (column.dimension) return this.named(column.dimension, layout);
    if (column.filled === 0) return -1;
    const example = quoted(`${column.header} - ${this.ids[0]}`);
    throw faultAt(
      placeOf(layout.sheet),
      `which dimension does column ${title} score (${listed(this.ids)})? Add a dimension column, name it in the header as in ${example}, or leave the column out with --column ignore=NAME.`,
      `a coluna ${title} avalia qual dimensão (${listed(this.ids)})? Acrescente uma coluna de dimensão, indique-a no cabeçalho como em ${example}, ou deixe a coluna de fora com --column ignore=NOME.`,
    );
  }
}

/** A tab or file per dimension: `clarity.csv` beside `tone.csv`. */
function nameAfterSheet(layout: Layout, reading: Reading): void {
  const columns = scoreColumns(layout);
  if (columnFor(layout, 'dimension') || columns.some(({ dimension }) => dimension)) return;
  const name = layout.owner.split('/').at(-1)!;
  const known = ratingLayouts(reading).filter(({ owner }) => words.namesDimension(owner) && !words.namesRater(owner));
  let dimension: string | undefined;
  if (reading.rubric) dimension = splitByNames(name, namesInRubric(reading.rubric))?.dimension;
  else if (known.length > 1 && known.includes(layout) && !columns.some(({ rater }) => rater === layout.owner))
    dimension = name;
  for (const column of columns) column.dimension = dimension;
}
