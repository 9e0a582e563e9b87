import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { ErrorAlert } from '../../../components/ErrorAlert.tsx';
import { Fold } from '../../../components/Fold.tsx';
import { Section } from '../../../components/Section.tsx';
import { useText } from '../../../lib/language.ts';
import { useAction, useApi } from '../../../lib/queries.ts';
import { ItemList } from './ItemList.tsx';
import { SEARCH_TEXT } from './search-text.ts';

const MOST_LISTED = 50;

export function SecondOpinions({ judge }: { judge: string }): ReactNode {
  const text = useText(SEARCH_TEXT);
  const { items = [], waiting = 0 } = useApi('GET /projects/:project/second-opinions', { query: { judge } }).data ?? {};
  const ask = useAction('POST /projects/:project/second-opinions');
  if (items.length + waiting === 0) return null;
  return (
    <Section title={text.doubted} intro={text.doubtedIntro(items.length + waiting)}>
      {waiting > 0 && <Text size="sm">{text.asked(waiting)}</Text>}
      <ErrorAlert error={ask.error} />
      {items.length > 0 && (
        <>
          <Fold title={text.which}>
            <ItemList items={items.slice(0, MOST_LISTED)} total={items.length} />
          </Fold>
          <Group>
            <Button variant="default" loading={ask.isPending} onClick={() => ask.mutate({ body: { judge } })}>
              {text.ask(items.length)}
            </Button>
          </Group>
        </>
      )}
    </Section>
  );
}
