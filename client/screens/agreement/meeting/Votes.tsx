import { Button, Group, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { scaleOf } from '../../../../server/domain/scale.ts';
import { formats } from '../../../../server/platform/render/format.ts';
import type { Score } from '../../../../server/reviewing/api/types.ts';
import { Form } from '../../../components/Form.tsx';
import { NumberInput } from '../../../components/NumberInput.tsx';
import { Section } from '../../../components/Section.tsx';
import { useLanguage, useText } from '../../../lib/language.ts';
import { scoreName } from '../../../lib/score-names.ts';
import { type DisputeProps, useMeeting, useUnsentOn } from './context.ts';
import { TEXT } from './text.ts';

export function Votes({ subject, dispute, dimension }: DisputeProps): ReactNode {
  const [text, language] = [useText(TEXT), useLanguage()];
  const { state, unsent } = useMeeting();
  const waiting = useUnsentOn(subject).findLast((entry) => !('comment' in entry) && !entry.refusal);
  const own = waiting && !('comment' in waiting) ? waiting.value : dispute.votes.find(({ isYou }) => isYou)?.value;
  const votes = [
    ...dispute.votes.filter(({ isYou }) => !isYou),
    ...(own === undefined ? [] : [{ name: null, isYou: true, value: own }]),
  ];
  const isOpen = state !== 'finished';
  if (!isOpen && votes.length === 0) return null;
  const vote = (value: Score | undefined): void => unsent.add({ ...subject, value });
  const levels = dimension.scale === 'interval' ? [] : dimension.levels.map(({ value }) => value);
  const given = votes.map(({ value }) => value);
  const inOrder = [...new Set([...levels, ...given.toSorted((a, b) => Number(a) - Number(b))])].filter((value) =>
    given.includes(value),
  );
  return (
    <Section title={isOpen ? text.vote : text.votes} intro={isOpen && text.voteHelp}>
      {isOpen && (
        <Group gap={6} role="group" aria-label={text.vote}>
          {dimension.scale === 'interval' && <NumberVote dimension={dimension} onVote={vote} />}
          {[...levels, null].map((value) => (
            <Button
              key={JSON.stringify(value)}
              variant={value === own ? 'filled' : 'default'}
              aria-pressed={value === own}
              maw="100%"
              px="sm"
              onClick={() => vote(value === own ? undefined : value)}
            >
              {scoreName(dimension, value)}
            </Button>
          ))}
          {dimension.scale === 'interval' && typeof own === 'number' && (
            <Button variant="subtle" onClick={() => vote(undefined)}>
              {text.withdraw}
            </Button>
          )}
        </Group>
      )}
      {votes.length > 0 && (
        <Stack gap={2} data-votes>
          {inOrder.map((value) => {
            const voters = votes.filter((one) => one.value === value);
            const names = voters.flatMap((voter) => (voter.isYou ? text.you.toLowerCase() : (voter.name ?? [])));
            return (
              <Text key={JSON.stringify(value)} size="sm">
                <b>{scoreName(dimension, value)}</b>: {text.voteCount(voters.length)}
                {names.length === voters.length && ` (${formats(language).list(names)})`}
              </Text>
            );
          })}
        </Stack>
      )}
    </Section>
  );
}

function NumberVote({
  dimension,
  onVote,
}: Pick<DisputeProps, 'dimension'> & { onVote: (value: number) => void }): ReactNode {
  const text = useText(TEXT);
  const [value, setValue] = useState<number>();
  const [min, max] = [scaleOf(dimension).min, scaleOf(dimension).max].map((end) =>
    Number.isFinite(end) ? end : undefined,
  );
  return (
    <Form onSubmit={() => value !== undefined && onVote(value)}>
      <Group gap={6} align="flex-start">
        <NumberInput aria-label={text.vote} w={120} required min={min} max={max} value={value} onChange={setValue} />
        <Button type="submit" variant="light">
          {text.voteNumber}
        </Button>
      </Group>
    </Form>
  );
}
