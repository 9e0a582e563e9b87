/** The filled cells of a two-way table, in reading order: `weights[i]` items are at `row[i]` and `column[i]`. */
export interface CrossTab {
  rows: number;
  columns: number;
  row: Int32Array;
  column: Int32Array;
  weights: Float64Array;
}

/** Counts pairs of codes: in a full table when that has at most `room` cells, else by sorting them. */
export class CellCounter {
  private readonly counts: Int32Array | null;
  private readonly keys: number[] = [];

  constructor(
    private readonly rows: number,
    private readonly columns: number,
    room = 2 ** 20,
  ) {
    this.counts = rows * columns <= room ? new Int32Array(rows * columns) : null;
  }

  add(row: number, column: number, times = 1): void {
    if (this.counts) this.counts[row * this.columns + column]! += times;
    else for (let time = 0; time < times; time++) this.keys.push(row * this.columns + column);
  }

  build(): CrossTab {
    const { rows, columns, counts } = this;
    const keys: number[] = [];
    const weights: number[] = [];
    if (counts) {
      for (let key = 0; key < counts.length; key++) {
        if (!counts[key]) continue;
        keys.push(key);
        weights.push(counts[key]!);
      }
    } else {
      for (const key of new Float64Array(this.keys).sort()) {
        if (key !== keys.at(-1)) weights[keys.push(key) - 1] = 0;
        weights[keys.length - 1]!++;
      }
    }
    return {
      rows,
      columns,
      row: new Int32Array(keys.map((key) => Math.floor(key / columns))),
      column: new Int32Array(keys.map((key) => key % columns)),
      weights: new Float64Array(weights),
    };
  }
}

export function crossTab(row: ArrayLike<number>, column: ArrayLike<number>, rows: number, columns = rows): CrossTab {
  const counter = new CellCounter(rows, columns);
  for (let index = 0; index < row.length; index++) counter.add(row[index]!, column[index]!);
  return counter.build();
}

/** The same items, with each cell moved to the row and column that `move` gives. */
export function remap(tab: CrossTab, size: number, move: (row: number, column: number) => [number, number]): CrossTab {
  const counter = new CellCounter(size, size);
  for (let cell = 0; cell < tab.weights.length; cell++) {
    counter.add(...move(tab.row[cell]!, tab.column[cell]!), tab.weights[cell]);
  }
  return counter.build();
}

/** The totals of a table's rows and columns under some weights. It is refilled, since resamples are many. */
export class Margins {
  readonly rows: Float64Array;
  readonly columns: Float64Array;
  items = 0;

  constructor(private readonly tab: CrossTab) {
    this.rows = new Float64Array(tab.rows);
    this.columns = new Float64Array(tab.columns);
  }

  at(weights: Float64Array): this {
    const { rows, columns } = this;
    const { row, column } = this.tab;
    // For a handful of levels, a loop is several times faster than `fill`.
    for (let level = 0; level < rows.length; level++) rows[level] = 0;
    for (let level = 0; level < columns.length; level++) columns[level] = 0;
    let items = 0;
    for (let cell = 0; cell < weights.length; cell++) {
      rows[row[cell]!]! += weights[cell]!;
      columns[column[cell]!]! += weights[cell]!;
      items += weights[cell]!;
    }
    this.items = items;
    return this;
  }
}

/** The items whose two codes are at most `distance` apart. */
export function countWithin({ row, column, weights }: CrossTab, distance: number): number {
  return weights.reduce(
    (all, weight, cell) => (Math.abs(row[cell]! - column[cell]!) <= distance ? all + weight : all),
    0,
  );
}
