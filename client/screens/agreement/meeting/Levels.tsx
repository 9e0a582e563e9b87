import { Badge, Button, Group, Stack, Text, Textarea, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Level } from '../../../../server/domain/rubric.ts';
import { levelTitle } from '../../../../server/domain/rubric-diff.ts';
import { type DisputeGroup, MEETING_LIMITS, type NewWording } from '../../../../server/reviewing/api/meeting.ts';
import { ErrorAlert } from '../../../components/ErrorAlert.tsx';
import { Form } from '../../../components/Form.tsx';
import { usableConnections } from '../../../components/models/ModelFields.tsx';
import { Section } from '../../../components/Section.tsx';
import { useText } from '../../../lib/language.ts';
import { useAction, useApi } from '../../../lib/queries.ts';
import { useDraft } from '../../review/state/use-draft.ts';
import { ChangedText } from '../../rubric/RubricDiff.tsx';
import { type DisputeProps, useHold, useMeeting } from './context.ts';
import { ProposalDialog } from './ProposalDialog.tsx';
import { TEXT } from './text.ts';

type Edit = Omit<NewWording, 'dimension'>;

/** The levels on both sides of the boundary, and any other that somebody chose, with the draft's changes marked. */
export function Levels({
  subject,
  dispute,
  dimension,
  boundary,
}: DisputeProps & Pick<DisputeGroup, 'boundary'>): ReactNode {
  const text = useText(TEXT);
  const { mayEdit, draft, params } = useMeeting();
  const [edit, setEdit] = useDraft<Edit>('wording', JSON.stringify([params.id, subject]), Boolean);
  const [proposing, setProposing] = useState(false);
  useHold(edit !== undefined || proposing);
  const connections = useApi('GET /projects/:project/judges', undefined, { enabled: mayEdit }).data?.connections ?? [];
  const drafted = draft.after.dimensions.find(({ id }) => id === dimension.id)?.levels ?? [];
  const now = (level: string): Level | undefined => drafted.find(({ value }) => String(value) === level);
  const values = [...(boundary ?? []), ...dispute.opinions.map(({ value }) => value)];
  const levels = dimension.levels.filter(({ value }) => dimension.scale === 'interval' || values.includes(value));
  if (levels.length === 0) return null;

  const editable = mayEdit ? levels.map(({ value }) => String(value)).filter(now) : [];
  function begin(): void {
    const why = draft.reasons.find((one) => one.dimension === dimension.id && editable.includes(one.level))?.why ?? '';
    const current = (level: string): string => now(level)!.description ?? '';
    setEdit({
      levels: editable.map((level) => ({ level, description: current(level), replaces: current(level) })),
      why,
    });
  }
  return (
    <Section title={text.levels}>
      {edit && mayEdit ? (
        <RewordForm dimension={dimension.id} edit={edit} now={now} onChange={setEdit} />
      ) : (
        <>
          {levels.map((level) => {
            const [before, after] = [level, now(String(level.value)) ?? level].map(
              ({ description = '' }) => description,
            );
            return (
              <div key={level.value}>
                <Group gap="xs">
                  <Text fw={620}>{levelTitle(level)}</Text>
                  {draft.reasons.some((one) => one.dimension === dimension.id && one.level === String(level.value)) && (
                    <Badge color="blue">{text.inDraft}</Badge>
                  )}
                </Group>
                {before || after ? (
                  <ChangedText before={before!} after={after!} />
                ) : (
                  <Text size="sm" c="dimmed">
                    {text.noDescription}
                  </Text>
                )}
              </div>
            );
          })}
          {editable.length > 0 && (
            <Group gap="xs">
              <Button variant="light" onClick={begin}>
                {text.reword}
              </Button>
              {usableConnections(connections).length > 0 && (
                <Button variant="default" onClick={() => setProposing(true)}>
                  {text.propose}
                </Button>
              )}
            </Group>
          )}
        </>
      )}
      {proposing && (
        <ProposalDialog subject={subject} connections={connections} now={now} onClose={() => setProposing(false)} />
      )}
    </Section>
  );
}

interface FormProps {
  dimension: string;
  edit: Edit;
  now: (level: string) => Level | undefined;
  onChange: (edit: Edit | undefined) => void;
}

function RewordForm({ dimension, edit, now, onChange }: FormProps): ReactNode {
  const text = useText(TEXT);
  const { params, draft } = useMeeting();
  const save = useAction('PUT /projects/:project/rounds/:id/wording', () => onChange(undefined));
  const current = (level: string): string => now(level)?.description ?? '';
  function submit(): void {
    // A level that was left alone is sent only to give it the new reason, and a colleague's wording of it stays.
    const levels = edit.levels.flatMap(({ level, description, replaces }) => {
      const isDrafted = draft.reasons.some((one) => one.dimension === dimension && one.level === level);
      if (description === replaces && (!isDrafted || current(level) !== replaces)) return [];
      // The form shows any newer wording, so the lead has read what this replaces.
      return { level, description, replaces: current(level) };
    });
    save.mutate({ params, body: { dimension, levels, why: edit.why } });
  }
  return (
    <Form onSubmit={submit}>
      <Stack>
        {edit.levels.map(({ level, description, replaces }, place) => (
          <Textarea
            key={level}
            label={now(level) ? levelTitle(now(level)!) : level}
            description={![replaces, description.trim()].includes(current(level)) && text.overtaken(current(level))}
            autosize
            autoFocus={place === 0}
            minRows={2}
            maxLength={MEETING_LIMITS.description}
            value={description}
            onChange={({ target }) =>
              onChange({ ...edit, levels: edit.levels.with(place, { level, description: target.value, replaces }) })
            }
          />
        ))}
        <TextInput
          label={text.why}
          description={text.whyHelp}
          maxLength={MEETING_LIMITS.why}
          value={edit.why}
          onChange={({ target }) => onChange({ ...edit, why: target.value })}
        />
        <ErrorAlert error={save.error} />
        <Group gap="xs">
          <Button type="submit" loading={save.isPending}>
            {text.saveDraft}
          </Button>
          <Button variant="default" onClick={() => onChange(undefined)}>
            {text.cancel}
          </Button>
        </Group>
      </Stack>
    </Form>
  );
}
