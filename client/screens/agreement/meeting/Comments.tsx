import { Anchor, Button, Group, Stack, Text, Textarea } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { MEETING_LIMITS } from '../../../../server/reviewing/api/meeting.ts';
import { ErrorAlert } from '../../../components/ErrorAlert.tsx';
import { Form } from '../../../components/Form.tsx';
import { Section } from '../../../components/Section.tsx';
import { useText } from '../../../lib/language.ts';
import { useAction } from '../../../lib/queries.ts';
import { useDraft } from '../../review/state/use-draft.ts';
import { type DisputeProps, useHold, useMeeting, useSpeakerName, useUnsentOn } from './context.ts';
import { TEXT } from './text.ts';

export function Comments({ subject, dispute: { comments } }: DisputeProps): ReactNode {
  const [text, nameOf] = [useText(TEXT), useSpeakerName()];
  const { state, params, unsent } = useMeeting();
  const waiting = useUnsentOn(subject).filter(({ uuid }) => !comments.some((comment) => comment.uuid === uuid));
  const remove = useAction('DELETE /projects/:project/rounds/:id/comments/:uuid');
  const [draft = '', keep] = useDraft<string>('comment', JSON.stringify([params.id, subject]), Boolean);
  const [focused, setFocused] = useState(false);
  useHold(focused && draft !== '');
  function send(): void {
    if (draft.trim()) unsent.add({ ...subject, comment: draft.trim() });
    keep(undefined);
  }
  const comment = (key: string, heading: string, words: string, onDelete: (() => void) | false): ReactNode => (
    <div key={key} data-comment>
      <Text size="xs" c="dimmed" fw={600}>
        {heading}
        {onDelete && (
          <Anchor component="button" type="button" inherit fw={400} ml="xs" onClick={onDelete}>
            {text.remove}
          </Anchor>
        )}
      </Text>
      <Text size="sm" style={{ whiteSpace: 'pre-line' }}>
        {words}
      </Text>
    </div>
  );
  return (
    <Section title={text.comments} intro={state === 'finished' && comments.length === 0 && text.noComments}>
      {comments.map((one) =>
        comment(
          one.uuid,
          nameOf(one),
          one.text,
          one.isYou && (() => remove.mutate({ params: { ...params, uuid: one.uuid } })),
        ),
      )}
      {waiting.map(
        (one) =>
          'comment' in one &&
          comment(
            one.uuid,
            one.refusal ? `${text.notSent}. ${one.refusal}` : text.waiting,
            one.comment,
            Boolean(one.refusal) && (() => unsent.discard(one.uuid)),
          ),
      )}
      {state === 'finished' && draft && comment('draft', text.notSent, draft, () => keep(undefined))}
      <ErrorAlert error={remove.error} />
      {state !== 'finished' && (
        <Form
          onSubmit={send}
          onFocus={() => setFocused(true)}
          onBlur={({ currentTarget, relatedTarget }) => setFocused(currentTarget.contains(relatedTarget))}
        >
          <Stack gap="xs">
            <Textarea
              aria-label={text.comment}
              placeholder={text.commentHelp}
              autosize
              minRows={2}
              maxLength={MEETING_LIMITS.comment}
              value={draft}
              onChange={({ target }) => keep(target.value)}
            />
            <Group>
              {/* Safari gives a button no focus, and the screen would move on between the press and the click. */}
              <Button
                type="submit"
                variant="light"
                disabled={!draft.trim()}
                onMouseDown={(event) => event.preventDefault()}
              >
                {text.send}
              </Button>
            </Group>
          </Stack>
        </Form>
      )}
    </Section>
  );
}
