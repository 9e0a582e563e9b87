// biome-ignore-all lint/suspicious/noArrayIndexKey: changes have no identity but their place
import { Badge, Group, Stack, Text } from '@mantine/core';
import { diffWords } from 'diff';
import type { ReactNode } from 'react';
import type { Rubric } from '../../../server/domain/rubric.ts';
import { diffRubrics } from '../../../server/domain/rubric-diff.ts';
import { useText } from '../../lib/language.ts';
import classes from './rubric.module.css';
import { PART_NAMES, TEXT } from './text.ts';

/** With less than this share of a text kept, marking single words only makes it hard to read. */
const KEPT_SHARE = 0.4;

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
            <Words before={change.before} after={change.after} />
          </Text>
        </div>
      ))}
    </Stack>
  );
}

function Words({ before, after }: { before: string; after: string }): ReactNode {
  const pieces = diffWords(before, after, { maxEditLength: 400 }) ?? [];
  const kept = pieces.filter(({ added, removed }) => !added && !removed).map(({ value }) => value.trim());
  if (kept.join('').length <= KEPT_SHARE * Math.min(before.length, after.length)) {
    return (
      <>
        {before && <del>{before}</del>}
        {before && after && <br />}
        {after && <ins>{after}</ins>}
      </>
    );
  }
  return pieces.map(({ added, removed, value }, index) => {
    const Tag = added ? 'ins' : removed ? 'del' : 'span';
    return <Tag key={index}>{value}</Tag>;
  });
}
