import type { SheetPreview } from '../domain/columns.ts';
import type { Message } from '../domain/language.ts';
import { ReadingQuestion } from '../domain/readings.ts';
import { lastRatings } from '../domain/rounds.ts';
import { settle } from './ask/settle.ts';
import { doubtAbout, optionOf } from './ask/wording.ts';
import { type ReadOptions, type ReadResult, readerOf } from './attempt.ts';
import { previewOf } from './ratings/describe.ts';
import { byTurn } from './traces/trace-items.ts';

export type { ReadOptions };

const NOTHING = { columns: [], layouts: [] };

/**
 * Reads files of items and ratings, in any supported format and shape, into one table. Where their structure fits
 * several readings, it throws a `ReadingQuestion`. `doubt` says why a result may still come from a misreading.
 */
export async function readRatings(options: ReadOptions): Promise<ReadResult & { doubt: Message | undefined }> {
  const read = readerOf(options);
  const outcome = options.asks === false ? { attempt: await read(NOTHING) } : await settle(read, NOTHING);
  if ('answers' in outcome) {
    const files = options.inputs.map(({ file }) => file.name);
    throw new ReadingQuestion(
      outcome.problem,
      outcome.answers.map((answer) => optionOf(answer, files)),
    );
  }
  const { result, error } = outcome.attempt;
  if (!result) throw error;
  const whole = options.turns ? byTurn(result.table, options.turns) : result.table;
  const table = options.everyRound ? whole : lastRatings(whole);
  return { ...result, table, doubt: doubtAbout(outcome.attempt) };
}

/** The guessed roles alone, which can be shown and corrected even where the scores cannot be read yet. */
export async function previewSheets(options: ReadOptions): Promise<SheetPreview[]> {
  const { reading, error } = await readerOf(options)(NOTHING, true);
  return error ? [] : reading.layouts.map(previewOf);
}
