// biome-ignore-all lint/suspicious/noArrayIndexKey: changes have no identity but their place
import { Badge, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Rubric } from '../../../server/domain/rubric.ts';
import { diffRubrics } from '../../../server/domain/rubric-diff.ts';
import { ChangedWords } from '../../components/ChangedWords.tsx';
import { useText } from '../../lib/language.ts';
import classes from './rubric.module.css';
import { PART_NAMES, TEXT } from './text.ts';

export function RubricDiff({ before, after }: { before: Rubric; after: Rubric }): ReactNode {
  const text = useText(TEXT);
  const parts = useText(PART_NAMES);
  const changes = diffRubrics(before, after);
  if (changes.length === 0) return <Text c="dimmed">{text.noChanges}</Text>;
  return (
    <Stack gap="md">
      {changes.map((change, index) => (
        <div key={index} className={classes.change} data-whole={!change.before || !change.after || undefined}>
          <Group gap="xs" mb={2}>
            <Text size="sm" fw={600}>
              {[change.dimension, change.level, parts[change.part]].filter(Boolean).join(' › ')}
            </Text>
            {!change.before && <Badge color="green">{text.added}</Badge>}
            {!change.after && <Badge color="red">{text.removed}</Badge>}
          </Group>
          <Text size="sm" lh={1.7} className={classes.written}>
            <ChangedWords before={change.before} after={change.after} />
          </Text>
        </div>
      ))}
    </Stack>
  );
}

/** One text, with any change marked as above. */
export function ChangedText({ before, after }: { before: string; after: string }): ReactNode {
  return (
    <div className={before === after ? undefined : classes.change} data-whole={!before || !after || undefined}>
      <Text size="sm" lh={1.7} className={classes.written}>
        <ChangedWords before={before} after={after} />
      </Text>
    </div>
  );
}
