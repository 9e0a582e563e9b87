import { Alert, Badge, Button, Checkbox, Group, NumberInput, Radio, Stack, Text, Textarea } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Dispute } from '../../../server/domain/api/adjudication.ts';
import type { Dimension, LevelValue } from '../../../server/domain/rubric.ts';
import { levelTitle } from '../../../server/domain/rubric-diff.ts';
import { scaleOf } from '../../../server/domain/scale.ts';
import { ErrorAlert } from '../../components/ErrorAlert.tsx';
import { Section } from '../../components/Section.tsx';
import { api } from '../../lib/api.ts';
import { useProject } from '../../lib/context.ts';
import { useLanguage, useText } from '../../lib/language.ts';
import { queryClient } from '../../lib/queries.ts';
import { scoreName } from './place.ts';
import { TEXT } from './text.ts';

interface Props {
  dispute: Dispute;
  dimension: Dimension;
  onClose: () => void;
}

/** Null is "not applicable", and undefined is not chosen yet. */
type Choice = LevelValue | null | undefined;

export function DecisionForm({ dispute, dimension, onClose }: Props): ReactNode {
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
      await queryClient.refetchQueries({ queryKey: ['GET /projects/:project/dispute'], type: 'active' });
      onClose();
    },
    onError: () => queryClient.invalidateQueries(),
  });
  const ready = value !== undefined && reason.trim() !== '';
  const Chooser = dimension.scale === 'interval' ? NumberChoice : LevelChoice;
  return (
    <Section title={text.decision}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (ready) save.mutate(value);
        }}
      >
        <Stack>
          <Chooser dispute={dispute} dimension={dimension} value={value} onChange={setValue} />
          <Textarea
            label={text.reason}
            description={text.reasonHint}
            autosize
            minRows={2}
            maxLength={5000}
            value={reason}
            onChange={(event) => setReason(event.target.value)}
          />
          {last && last.id !== firstSeen && !save.isPending && (
            <Alert color="yellow" title={text.overtaken(last.author ?? text.answerKey)}>
              <strong>{last.value === null ? text.notApplicable : scoreName(dimension, last.value)}</strong>:{' '}
              {last.reason}
            </Alert>
          )}
          <ErrorAlert error={save.error} />
          <Group gap="xs">
            <Button type="submit" disabled={!ready} loading={save.isPending}>
              {text.save}
            </Button>
            {last && (
              <Button variant="default" onClick={onClose}>
                {text.cancel}
              </Button>
            )}
          </Group>
        </Stack>
      </form>
    </Section>
  );
}

type ChoiceProps = Omit<Props, 'onClose'> & { value: Choice; onChange: (value: Choice) => void };

function LevelChoice({ dispute, dimension, value, onChange }: ChoiceProps): ReactNode {
  const text = useText(TEXT);
  const options = [
    ...dimension.levels.map((level) => ({ value: level.value, title: levelTitle(level), about: level.description })),
    { value: null, title: text.notApplicable, about: undefined },
  ];
  const votesFor = (wanted: Choice): number =>
    dispute.opinions.filter((opinion) => opinion.kind === 'human' && opinion.value === wanted).length;
  return (
    <Stack gap="sm" role="radiogroup" aria-label={text.decision}>
      {options.map((option) => (
        <Radio
          key={JSON.stringify(option.value)}
          name="level"
          checked={option.value === value}
          onChange={() => onChange(option.value)}
          description={option.about}
          label={
            <Group component="span" gap="xs">
              <Text span size="sm" fw={600}>
                {option.title}
              </Text>
              {votesFor(option.value) > 0 && (
                <Badge component="span" color="gray">
                  {text.votes(votesFor(option.value))}
                </Badge>
              )}
            </Group>
          }
        />
      ))}
    </Stack>
  );
}

function NumberChoice({ dimension, value, onChange }: ChoiceProps): ReactNode {
  const text = useText(TEXT);
  const { min, max } = scaleOf(dimension);
  return (
    <>
      <NumberInput
        label={text.score(min, max)}
        hideControls
        decimalSeparator={useLanguage() === 'pt' ? ',' : '.'}
        disabled={value === null}
        value={value ?? ''}
        onValueChange={({ floatValue }) => value !== null && onChange(floatValue)}
      />
      <Checkbox
        label={text.notApplicable}
        checked={value === null}
        onChange={() => onChange(value === null ? undefined : null)}
      />
    </>
  );
}
