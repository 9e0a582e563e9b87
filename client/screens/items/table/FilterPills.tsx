import { Group, Pill } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ItemFilter } from '../../../../server/domain/item-filter.ts';
import { roundTitle } from '../../../../server/domain/rounds.ts';
import { useProject } from '../../../lib/context.ts';
import { useLanguage, useText } from '../../../lib/language.ts';
import { scoreName } from '../../../lib/score-names.ts';
import { TEXT as HEALTH } from '../health/text.ts';
import type { Address } from './address.ts';
import { TEXT } from './text.ts';

/** Each part of the filter that the bar does not show. */
export function FilterPills({ address: { filter, change } }: { address: Address }): ReactNode {
  const [text, language] = [useText(TEXT), useLanguage()];
  const categories = new Map(Object.entries(useText(HEALTH).categories));
  const { dimensions } = useProject().rubric;
  const dimension = dimensions.length === 1 ? dimensions[0] : dimensions.find(({ id }) => id === filter.dimension);
  const pills: [label: string, without: ItemFilter][] = [];
  const shared = filter.show === 'shared';
  for (const [part, name, applies] of [
    ['reviewer', 'reviewer', true],
    ['alsoReviewer', 'reviewer', shared],
    ['version', 'version', shared],
    ['score', 'score', true],
    ['alsoScore', 'score', Boolean(filter.score)],
    ['gold', 'gold', true],
    ['judge', 'judge', true],
    ['judgeScore', 'judgeScore', true],
  ] as const) {
    const value = filter[part];
    if (!value || !applies) continue;
    const isLevel = name === 'score' || name === 'gold' || name === 'judgeScore';
    pills.push([`${text.parts[name]}: ${isLevel ? scoreName(dimension, value) : value}`, { [part]: undefined }]);
  }
  const { field, value, category, like, sort, round } = filter;
  if (round) pills.push([roundTitle(round, language), { round: undefined }]);
  if (field && value !== undefined)
    pills.push([`${field}: ${value || text.blank}`, { field: undefined, value: undefined }]);
  if (category !== undefined)
    pills.push([`${text.category}: ${categories.get(category) ?? (category || text.blank)}`, { category: undefined }]);
  if (like) pills.push([text.like, { like: undefined }]);
  if (sort === 'spread' || sort === 'id')
    pills.push([`${text.order}: ${text.orders[sort]}`, { sort: undefined, order: undefined }]);
  if (pills.length === 0) return null;
  return (
    <Group gap={6}>
      {pills.map(([label, without]) => (
        <Pill
          key={label}
          size="md"
          bg="var(--mantine-color-brand-light)"
          c="var(--mantine-color-brand-light-color)"
          withRemoveButton
          removeButtonProps={{ 'aria-label': text.remove(label), 'aria-hidden': false, tabIndex: 0 }}
          onRemove={() => change(without)}
        >
          {label}
        </Pill>
      ))}
    </Group>
  );
}
