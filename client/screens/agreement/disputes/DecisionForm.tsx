import { Alert, Button, Group, Stack, Text, Textarea } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useRef, useState } from 'react';
import type { Dimension, LevelValue } from '../../../../server/domain/rubric.ts';
import type { Dispute } from '../../../../server/reviewing/api/adjudication.ts';
import { ErrorAlert } from '../../../components/ErrorAlert.tsx';
import { Form } from '../../../components/Form.tsx';
import { Section } from '../../../components/Section.tsx';
import { api } from '../../../lib/api.ts';
import { useProject } from '../../../lib/context.ts';
import { useText } from '../../../lib/language.ts';
import { readTyped } from '../../../lib/level-keys.ts';
import { queryClient } from '../../../lib/queries.ts';
import { scoreName } from '../../../lib/score-names.ts';
import { type Choice, ScoreChoice } from './ScoreChoice.tsx';
import { TEXT } from './text.ts';

interface Props {
  dispute: Pick<Dispute, 'item' | 'opinions' | 'decisions'>;
  /** The form was opened on request, so it can be closed with no decision made. */
  optional?: boolean;
  dimension: Dimension;
  onClose: () => void;
}

export function DecisionForm({ dispute, dimension, optional, onClose }: Props): ReactNode {
  const text = useText(TEXT);
  const { version } = useProject();
  const [last] = dispute.decisions;
  const [firstSeen] = useState(last?.id);
  const [value, setValue] = useState<Choice>(last?.value);
  const [reason, setReason] = useState(last?.reason ?? '');
  const save = useMutation({
    mutationFn: (chosen: LevelValue | null) => {
      const subject = { item: dispute.item.id, dimension: dimension.id };
      const body = { ...subject, value: chosen, reason, rubricVersion: version, replaces: last?.id ?? null };
      return api('POST /projects/:project/decisions', { body });
    },
    // The queue of a large project takes a while to rank again, so only this item is waited for.
    onSuccess: async () => {
      queryClient.invalidateQueries();
      await queryClient.refetchQueries({
        predicate: ({ queryKey }) => String(queryKey[0]).endsWith('/dispute'),
        type: 'active',
      });
      onClose();
    },
    onError: () => queryClient.invalidateQueries(),
  });
  const reasonField = useRef<HTMLTextAreaElement>(null);
  const [incomplete, setIncomplete] = useState(false);
  const lack = value === undefined ? text.needsScore : reason.trim() === '' && text.needsReason;
  function submit(): void {
    setIncomplete(Boolean(lack));
    if (value === undefined || save.isPending) return;
    if (lack) reasonField.current!.focus();
    else save.mutate(value);
  }
  useWindowEvent('keydown', (event) => {
    const typing = (event.target as HTMLElement).matches('textarea, input:not([type=radio])');
    if (typing || event.ctrlKey || event.metaKey || event.altKey || dimension.scale === 'interval') return;
    const typed = readTyped(dimension, event.key);
    if (typed?.value === undefined || typed.open) return;
    event.preventDefault();
    setValue(typed.value);
    reasonField.current!.focus();
  });
  return (
    <Section title={text.decision}>
      <Form onSubmit={submit}>
        <Stack>
          <ScoreChoice dispute={dispute} dimension={dimension} value={value} onChange={setValue} />
          <Textarea
            ref={reasonField}
            label={text.reason}
            description={text.reasonHint}
            autosize
            minRows={2}
            maxLength={5000}
            value={reason}
            onChange={(event) => setReason(event.target.value)}
            onKeyDown={(event) => {
              if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
              event.preventDefault();
              submit();
            }}
            error={incomplete && lack}
          />
          {last && last.id !== firstSeen && !save.isPending && (
            <Alert color="yellow" title={text.overtaken(last.author ?? text.answerKey)}>
              <strong>{scoreName(dimension, last.value)}</strong>: {last.reason}
            </Alert>
          )}
          <ErrorAlert error={save.error} />
          <Group gap="xs">
            <Button type="submit" loading={save.isPending}>
              {text.save}
            </Button>
            {(last || optional) && (
              <Button variant="default" onClick={onClose}>
                {text.cancel}
              </Button>
            )}
            {dimension.scale !== 'interval' && (
              <Text size="xs" c="dimmed" visibleFrom="md">
                {text.keys}
              </Text>
            )}
          </Group>
        </Stack>
      </Form>
    </Section>
  );
}
