const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ]\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?(Z|[+-]\d\d:?\d\d)?)?$/i;
const QUARTER_HOUR = 900_000;
export const DAY_MS = 86_400_000;

const formats = new Map<string, Intl.DateTimeFormat>();
let last = { key: '', day: '' };

export function isTimeZone(name: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone: name }));
  } catch {
    return false;
  }
}

/** The date at a moment, as YYYY-MM-DD. */
export function dayAt(time: number, timeZone = 'UTC'): string {
  // Every zone's day begins on a quarter hour, and items come in order, so most calls repeat the last.
  const key = `${Math.floor(time / QUARTER_HOUR)} ${timeZone}`;
  if (key === last.key) return last.day;
  if (!formats.has(timeZone))
    formats.set(
      timeZone,
      new Intl.DateTimeFormat('en', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' }),
    );
  const [month, day, year] = formats.get(timeZone)!.format(time).split('/');
  last = { key, day: `${year!.padStart(4, '0')}-${month}-${day}` };
  return last.day;
}

/** The date of a time in ISO 8601, or undefined if it is none. One without an offset is already local. */
export function dayOf(at: string, timeZone = 'UTC'): string | undefined {
  const [, written, offset] = ISO_TIME.exec(at) ?? [];
  // The engine would read 30 February as a day in March.
  if (!written || new Date(written).getUTCDate() !== Number(written.slice(8))) return undefined;
  const time = Date.parse(at.replace(',', '.').replace(' ', 'T'));
  if (Number.isNaN(time)) return undefined;
  return !offset || (timeZone === 'UTC' && offset === 'Z') ? written : dayAt(time, timeZone);
}

export const addDays = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
