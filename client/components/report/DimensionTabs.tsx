import { Stack, Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import type { DimensionInfo } from '../../../server/domain/estimate.ts';
import { useText } from '../../lib/language.ts';
import { TEXT } from './text.ts';
import { useView } from './view.ts';

interface Props<Dimension> {
  dimensions: Dimension[];
  /** The one to open first; by default, the first of all. */
  initial?: Dimension | undefined;
  children: (dimension: Dimension) => ReactNode;
}

/** One dimension at a time. A lone dimension needs no tabs. */
export function DimensionTabs<Dimension extends DimensionInfo>({
  dimensions,
  initial,
  children,
}: Props<Dimension>): ReactNode {
  const text = useText(TEXT);
  const [view, show] = useView();
  const current = dimensions.find(({ id }) => id === view.dimension) ?? initial ?? dimensions[0]!;
  const content = <Stack gap="lg">{children(current)}</Stack>;
  if (dimensions.length === 1) return content;
  // Positions name the tabs, because a dimension's id need not be fit for an element's.
  const position = String(dimensions.indexOf(current));
  return (
    <Tabs id="dimensions" value={position} onChange={(at) => show({ dimension: dimensions[Number(at)]!.id })}>
      <Tabs.List aria-label={text.dimensions} mb="lg">
        {dimensions.map(({ id, name }, at) => (
          <Tabs.Tab key={id} value={String(at)} fz="md" fw={550}>
            {name}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      <Tabs.Panel value={position}>{content}</Tabs.Panel>
    </Tabs>
  );
}
