import { Group, Paper, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { GoTo, type GoToProps } from '../../components/GoTo.tsx';
import { useText } from '../../lib/language.ts';
import classes from './home.module.css';
import { TEXT } from './text.ts';

export function NextPanel({ advice, ...link }: GoToProps & { advice: string }): ReactNode {
  const text = useText(TEXT);
  return (
    <Paper component="section" withBorder p={{ base: 'md', sm: 'lg' }}>
      <Group justify="space-between" gap="md">
        <div className={classes.advice}>
          <Title order={2} size="h3" mb={2}>
            {text.next}
          </Title>
          <Text>{advice}</Text>
        </div>
        <GoTo {...link} />
      </Group>
    </Paper>
  );
}
