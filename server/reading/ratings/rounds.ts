import { nameKey } from '../../domain/names.ts';
import { faultAt, placeOf, quoted } from '../../platform/formats/place.ts';
import { isNotRated } from './cells.ts';
import { titleOf } from './layout.ts';
import type { Stream } from './streams.ts';

/** A column with more values than this counts something else, such as a conversation's turns. */
export const MOST_ROUNDS = 50;

/** Numbers rounds from 1, in the order in which their rows come. */
export class RoundIndex {
  readonly names: string[] = [];
  private readonly numbers = new Map<string, number>();

  /** Gives each row's round, or 0. Undefined where the scores have no column of rounds. */
  readerOf({ layout, companions }: Stream): ((row: number) => number) | undefined {
    const column = companions.find(({ role }) => role === 'round');
    if (!column) return undefined;
    const byCode = new Int32Array(column.values.length).fill(-1);
    for (const code of column.codes) if (byCode[code]! < 0) byCode[code] = this.numberOf(column.values[code]!);
    if (this.names.length > MOST_ROUNDS) {
      const title = quoted(titleOf(column));
      throw faultAt(
        placeOf(layout.sheet),
        `column ${title} brings the rounds to more than ${MOST_ROUNDS}, which is the limit.`,
        `a coluna ${title} leva as rodadas a mais de ${MOST_ROUNDS}, que é o limite.`,
      );
    }
    return (row) => byCode[column.codes[row]!]!;
  }

  private numberOf(cell: string): number {
    if (isNotRated(cell)) return 0;
    // A data frame writes 2.0 in a column of whole numbers that has blanks.
    const name = cell
      .trim()
      .normalize('NFC')
      .replace(/^(\d+)[.,]0$/, '$1');
    if (!this.numbers.has(nameKey(name))) this.numbers.set(nameKey(name), this.names.push(name));
    return this.numbers.get(nameKey(name))!;
  }
}
