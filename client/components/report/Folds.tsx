import { Accordion, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';

export interface Fold {
  id: string;
  title: string;
  /** A glimpse of the content, while it is folded. */
  preview?: string;
  content: () => ReactNode;
}

/** Detail that unfolds on demand, and costs nothing until then. */
export function Folds({ folds }: { folds: (Fold | false)[] }): ReactNode {
  const [open, setOpen] = useState<string[]>([]);
  return (
    <Accordion
      multiple
      value={open}
      onChange={setOpen}
      order={3}
      transitionDuration={0}
      styles={{ content: { paddingInline: 0 }, label: { fontWeight: 550 } }}
    >
      {folds.map(
        (fold) =>
          fold && (
            <Accordion.Item key={fold.id} value={fold.id}>
              <Accordion.Control px={0}>
                {fold.title}
                {fold.preview && !open.includes(fold.id) && (
                  <Text component="span" size="sm" c="dimmed" lineClamp={2}>
                    {fold.preview}
                  </Text>
                )}
              </Accordion.Control>
              <Accordion.Panel>{open.includes(fold.id) && fold.content()}</Accordion.Panel>
            </Accordion.Item>
          ),
      )}
    </Accordion>
  );
}
