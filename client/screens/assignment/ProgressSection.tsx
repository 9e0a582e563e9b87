import { Alert, Button, Progress, SimpleGrid, Text } from '@mantine/core';
import { IconAlertTriangle, IconInbox } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { AssignmentProgress } from '../../../server/domain/api/assignment.ts';
import { formats } from '../../../server/report/format.ts';
import { EmptyState } from '../../components/EmptyState.tsx';
import { Section } from '../../components/Section.tsx';
import { useProject } from '../../lib/context.ts';
import { useLanguage, useText } from '../../lib/language.ts';
import { TEXT } from './text.ts';

export function ProgressSection({ progress }: { progress: AssignmentProgress }): ReactNode {
  const text = useText(TEXT);
  const { count, fraction } = formats(useLanguage());
  const { to } = useProject();
  const { items, complete, reviewsDone, reviewsWanted, short, unassignable } = progress;
  if (items === 0) {
    const add = (
      <Button component={Link} to={to('data')}>
        {text.addItems}
      </Button>
    );
    return (
      <EmptyState icon={IconInbox} title={text.noItems} actions={add}>
        {unassignable > 0 ? text.unassignable(unassignable) : text.noItemsHelp}
      </EmptyState>
    );
  }
  const figures = [
    [fraction(complete, items), text.complete],
    [count(progress.leased), text.leased],
    [count(progress.requested), text.requested],
    [count(progress.extra), text.extra],
  ];
  return (
    <Section title={complete === items ? text.allIn : text.reviewsIn(count(reviewsDone), count(reviewsWanted))}>
      <Progress
        size="lg"
        aria-label={text.progress}
        value={complete === items ? 100 : (100 * reviewsDone) / reviewsWanted}
      />
      <SimpleGrid cols={{ base: 2, sm: 4 }}>
        {figures.map(([figure, meaning]) => (
          <div key={meaning}>
            <Text size="xl" fw={620}>
              {figure}
            </Text>
            <Text size="sm" c="dimmed">
              {meaning}
            </Text>
          </div>
        ))}
      </SimpleGrid>
      {unassignable > 0 && (
        <Text size="sm" c="dimmed">
          {text.unassignable(unassignable)}
        </Text>
      )}
      {short > 0 && (
        <Alert color="yellow" icon={<IconAlertTriangle />}>
          <div>{text.short(short)}</div>
          <Button variant="default" size="xs" mt="xs" component={Link} to={to('people')}>
            {text.invite}
          </Button>
        </Alert>
      )}
    </Section>
  );
}
