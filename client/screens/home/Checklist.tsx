import { Box, Paper, Text, ThemeIcon, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Goal } from '../../../server/domain/goals.ts';
import { type Destination, GoTo } from '../../components/GoTo.tsx';
import { useText } from '../../lib/language.ts';
import classes from './home.module.css';
import { TEXT } from './text.ts';

type StepName = keyof typeof TEXT.en.steps;

const STEPS: Record<Goal, StepName[]> = {
  judge: ['items', 'people', 'judge', 'verdict'],
  discover: ['traces', 'read', 'modes', 'round'],
  align: ['items', 'rubric', 'people', 'agreement'],
  quality: ['items', 'people', 'judge', 'results'],
  releases: ['cases', 'judge', 'runs'],
};

/** The steps that can be taken in an empty project. */
const SCREENS: Partial<Record<StepName, Destination>> = {
  items: 'data',
  traces: 'data',
  cases: 'releases',
  rubric: 'rubric',
  people: 'people',
  judge: 'judges',
};

/** The way to a project's goal, shown until it has items. */
export function Checklist({ goal }: { goal: Goal }): ReactNode {
  const text = useText(TEXT);
  return (
    <Paper component="ol" withBorder className={classes.list} aria-label={text.firstSteps}>
      {STEPS[goal].map((step, index) => (
        <li key={step} className={classes.step}>
          <ThemeIcon radius="xl" size={30} fw={620} fz="sm" {...(index > 0 && { variant: 'light', color: 'gray' })}>
            {index + 1}
          </ThemeIcon>
          <div className={classes.words}>
            <Title order={2} size="h3" mt={4} mb={2}>
              {text.steps[step].title}
            </Title>
            <Text c="dimmed" size="sm">
              {text.steps[step].why}
            </Text>
            {SCREENS[step] && (
              <Box mt="sm">
                <GoTo screen={SCREENS[step]} secondary={index > 0} />
              </Box>
            )}
          </div>
        </li>
      ))}
    </Paper>
  );
}
