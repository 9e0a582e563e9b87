import { Alert, Button, Group, Stack, Textarea } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import type { CaseToAnswer } from '../../../server/domain/api/answers.ts';
import { ErrorAlert } from '../../components/ErrorAlert.tsx';
import { RichText } from '../../components/item/RichText.tsx';
import { useProject, useUser } from '../../lib/context.ts';
import { useText } from '../../lib/language.ts';
import { queryClient, useAction } from '../../lib/queries.ts';
import { TEXT } from './text.ts';

interface UnsentText {
  text: string | undefined;
  set(text: string | undefined): void;
}

/** What was typed and not yet sent survives a reload. */
export function useUnsentText(caseKey: string): UnsentText {
  const key = `banca-answer ${useUser().id} ${useProject().slug} ${caseKey}`;
  const [text, setText] = useState(() => sessionStorage.getItem(key) ?? undefined);
  function set(next: string | undefined): void {
    setText(next);
    if (next === undefined) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, next);
  }
  return { text, set };
}

interface Props {
  toAnswer: CaseToAnswer;
  unsent: UnsentText;
  after: string;
  canCancel: boolean;
  onClose: () => void;
}

export function AnswerForm({ toAnswer, unsent, after, canCancel, onClose }: Props): ReactNode {
  const text = useText(TEXT);
  const navigate = useNavigate();
  const { key, answer, expected, items, mine } = toAnswer;
  const [seen] = useState(answer?.id ?? null);
  const written = unsent.text ?? answer?.text ?? expected ?? '';
  const send = useAction('PUT /projects/:project/answers/:key', ({ copied }) => {
    close();
    if (!copied) navigate(after, { state: { sent: true } });
  });
  const overtaken = answer !== undefined && answer.id !== seen && !mine;

  function close(): void {
    unsent.set(undefined);
    onClose();
  }
  function submit(): void {
    // A colleague's newer answer is on screen by now, so it may be replaced.
    const replaces = answer?.id ?? null;
    send.mutate(
      { params: { key }, body: { text: written, replaces } },
      { onError: () => queryClient.invalidateQueries() },
    );
  }

  return (
    <Stack>
      {overtaken && (
        <Alert color="yellow" title={text.overtaken(answer.writer)}>
          <RichText text={answer.text} />
        </Alert>
      )}
      <Textarea
        aria-label={text.answer}
        description={text.answerHint(items)}
        size="md"
        autosize
        autoFocus
        minRows={5}
        maxLength={200_000}
        value={written}
        onChange={(event) => unsent.set(event.target.value)}
      />
      <ErrorAlert error={send.error} />
      <Group gap="xs">
        <Button disabled={!written.trim()} loading={send.isPending} onClick={submit}>
          {text.send}
        </Button>
        {canCancel && (
          <Button variant="default" onClick={close}>
            {text.cancel}
          </Button>
        )}
      </Group>
    </Stack>
  );
}
