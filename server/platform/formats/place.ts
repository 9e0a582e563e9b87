import { badInput, UserError } from '../../domain/errors.ts';
import { type Message, sentences } from '../../domain/language.ts';

export interface Origin {
  file: string;
  /** Set for a workbook, whose rows are not lines of text. */
  tab?: string;
}

/** A user's text made safe to show in a message: one short line with no control characters. */
export function printable(text: string, max = 60): string {
  const line = text.slice(0, max * 4).replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ');
  return line.length > max ? `${line.slice(0, max - 1)}…` : line;
}

export const quoted = (text: string): string => `"${printable(text)}"`;

export function listed(texts: string[], max = 8, maxLength = 60): string {
  const shown = texts.slice(0, max).map((text) => printable(text, maxLength));
  return shown.join(', ') + (texts.length > max ? `, … (+${texts.length - max})` : '');
}

/** "ratings.csv, line 9", or "ratings.xlsx, tab "Ana", rows 9 and 43". */
export function placeOf({ file, tab }: Origin, ...at: number[]): Message {
  const lines = [...new Set(at)];
  const name = printable(file, 300);
  const place =
    tab === undefined
      ? { en: name, pt: name }
      : { en: `${name}, tab ${quoted(tab)}`, pt: `${name}, aba ${quoted(tab)}` };
  if (lines.length === 0) return place;
  const plural = lines.length > 1 ? 's' : '';
  return {
    en: `${place.en}, ${tab === undefined ? 'line' : 'row'}${plural} ${lines.join(' and ')}`,
    pt: `${place.pt}, linha${plural} ${lines.join(' e ')}`,
  };
}

export const noteAt = (place: Message, en: string, pt: string, ...more: (Message | undefined)[]): Message =>
  sentences({ en: `${place.en}: ${en}`, pt: `${place.pt}: ${pt}` }, ...more);

/** A message that was worded before its place was known. */
export const withPlace = (place: Message, message: Message): Message =>
  sentences({ en: `${place.en}:`, pt: `${place.pt}:` }, message);

export const faultAt = (place: Message, en: string, pt: string, ...more: (Message | undefined)[]): UserError =>
  badInput(`${place.en}: ${en}`, `${place.pt}: ${pt}`, ...more);

/** Runs a step that knows nothing of files, and gives its refusal the place. */
export function readAt<Result>(place: () => Message, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof UserError ? new UserError(error.code, withPlace(place(), error.text)) : error;
  }
}
