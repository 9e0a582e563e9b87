import type { Tone } from '../document.ts';
import { element, type Markup, type Target } from '../markup.ts';
import { percentOf } from './parts.ts';

export interface DayPoint {
  label: string;
  /** All that the point says, for a pointer and for a screen reader. */
  title: string;
  value: number | null;
  low?: number | undefined;
  high?: number | undefined;
  hollow?: boolean;
  tone?: Tone | undefined;
  /** A letter, drawn with an upright line before the point. */
  flag?: string | undefined;
  target?: Target | undefined;
}

interface DayChart {
  title: string;
  points: DayPoint[];
  /** The values at the bottom and at the top. */
  range: [number, number];
  show(value: number): string;
  short?: boolean;
  key?: Markup;
}

const MOST_LABELS = 4;

/** A column for each day, with a dot and its interval. */
export function dayChart({ title, points, range: [least, most], show, short, key }: DayChart): Markup {
  const y = (value: number): string => percentOf((most - value) / (most - least));
  const ticks = [most, (least + most) / 2, least];
  const every = Math.ceil(points.length / MOST_LABELS);
  function column(
    { label, title: told, value, low, high, hollow, tone = undefined, flag, target }: DayPoint,
    index: number,
  ): Markup {
    const marks = element(
      'svg',
      { 'aria-hidden': 'true' },
      ticks.map((tick) => element('line', { x2: '100%', y1: y(tick), y2: y(tick), class: 'chart-grid' })),
      flag && [
        element('line', { y2: '100%', class: 'chart-goal' }),
        element('text', { y: -5, class: 'chart-tick' }, flag),
      ],
      value !== null &&
        element(
          'g',
          { class: `chart-mark chart-${tone ?? 'plain'}` },
          low !== undefined && high !== undefined && element('line', { x1: '50%', x2: '50%', y1: y(low), y2: y(high) }),
          element('circle', { cx: '50%', cy: y(value), r: 3.5, class: hollow ? 'chart-hollow' : undefined }),
        ),
      (points.length - 1 - index) % every === Math.floor((every - 1) / 2) &&
        element('text', { x: '50%', y: '100%', dy: 18, class: 'chart-tick' }, label),
    );
    return { ...element('div', { class: 'chart-day', title: told }, marks), target };
  }
  return element(
    'div',
    { class: 'chart', role: 'group', 'aria-label': title },
    element('div', { class: 'chart-title' }, title),
    element(
      'div',
      { class: short ? 'chart-days chart-short' : 'chart-days' },
      element(
        'div',
        { class: 'chart-axis' },
        ticks.map((tick) => element('span', {}, show(tick))),
      ),
      points.map(column),
    ),
    key,
  );
}
