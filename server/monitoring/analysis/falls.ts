import { addDays, DAY_MS } from '../../domain/days.ts';
import { fisherExact } from '../../stats/fisher-exact.ts';
import type { Alert, Share } from '../api/types.ts';

export type Fall = Pick<Alert, 'day' | 'from' | 'now' | 'before'>;
export type ByDay = Map<string, Share>;

const QUALITY = { days: 7, least: 20, z: 2.9, wander: 0.01, p: 0.01 };
const AUDIT = { windows: [3, 7], days: 28, least: 10, p: 0.004 };

const rate = ({ count, of }: Share): number => count / of;

/** The days from `first` to `last` days before a day, together. */
function pooled(shares: ByDay, day: string, first: number, last: number): Share & { days: number } {
  const found = Array.from({ length: last - first + 1 }, (_, at) => shares.get(addDays(day, -first - at)) ?? []).flat();
  return {
    count: found.reduce((sum, one) => sum + one.count, 0),
    of: found.reduce((sum, one) => sum + one.of, 0),
    days: found.length,
  };
}

const plain = ({ count, of }: Share): Share => ({ count, of });

/** Fisher's exact test, two-sided, of a fall. */
const isLower = (now: Share, before: Share, p: number): boolean =>
  rate(now) < rate(before) && fisherExact(now.count, now.of, now.count + before.count, now.of + before.of) < p;

/** Beyond both chance and the point or so by which a healthy rate wanders. The exact test guards small days. */
function hasFallen(now: Share, before: Share & { days: number }): boolean {
  if (Math.min(now.of, before.of) < QUALITY.least) return false;
  const both = (now.count + before.count) / (now.of + before.of);
  const variance = both * (1 - both) * (1 / now.of + 1 / before.of) + QUALITY.wander ** 2 * (1 + 1 / before.days);
  return rate(before) - rate(now) > QUALITY.z * Math.sqrt(variance) && isLower(now, before, QUALITY.p);
}

/** The days whose pass rate fell against the seven before. A fall that lasts is told once, unless it deepens. */
export function qualityFalls(passes: ByDay): Fall[] {
  const falls: Fall[] = [];
  for (const day of [...passes.keys()].sort()) {
    const [now, before] = [passes.get(day)!, pooled(passes, day, 1, QUALITY.days)];
    if (!hasFallen(now, before)) continue;
    const last = falls.at(-1);
    const since = last ? Math.round((Date.parse(day) - Date.parse(last.day)) / DAY_MS) : Infinity;
    const isNew = since > QUALITY.days || [1, since].some((days) => hasFallen(now, pooled(passes, day, 1, days)));
    if (isNew) falls.push({ day, from: day, now, before: plain(before) });
  }
  return falls;
}

/** The days on which the audit's accuracy, over the last three or seven, fell against the four weeks before those. */
export function accuracyFalls(right: ByDay): Fall[] {
  const falls: Fall[] = [];
  let lastLow = '';
  for (const day of [...right.keys()].sort()) {
    const [fall] = AUDIT.windows.flatMap((days) => {
      const [now, before] = [pooled(right, day, 0, days - 1), pooled(right, day, days, days + AUDIT.days - 1)];
      const isLow = Math.min(now.of, before.of) >= AUDIT.least && isLower(now, before, AUDIT.p);
      return isLow ? { day, from: addDays(day, 1 - days), now: plain(now), before: plain(before) } : [];
    });
    if (!fall) continue;
    if (lastLow < addDays(day, -Math.max(...AUDIT.windows))) falls.push(fall);
    lastLow = day;
  }
  return falls;
}
