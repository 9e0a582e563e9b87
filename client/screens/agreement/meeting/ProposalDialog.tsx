import { Button, Group, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Level } from '../../../../server/domain/rubric.ts';
import { levelTitle } from '../../../../server/domain/rubric-diff.ts';
import type { Connection } from '../../../../server/judges/api/judge-version.ts';
import type { Subject } from '../../../../server/reviewing/api/adjudication.ts';
import { Dialog } from '../../../components/Dialog.tsx';
import { ErrorAlert } from '../../../components/ErrorAlert.tsx';
import { AskModelDialog } from '../../../components/models/AskModelDialog.tsx';
import { useText } from '../../../lib/language.ts';
import { useAction } from '../../../lib/queries.ts';
import { ChangedText } from '../../rubric/RubricDiff.tsx';
import { useMeeting } from './context.ts';
import { TEXT } from './text.ts';

interface Props {
  subject: Subject;
  connections: Connection[];
  /** A level as the draft has it. */
  now: (level: string) => Level | undefined;
  onClose: () => void;
}

/** Asks a model for wording, and shows each level's as a change to accept or refuse. */
export function ProposalDialog({ subject, connections, now, onClose }: Props): ReactNode {
  const text = useText(TEXT);
  const { params } = useMeeting();
  const [answered, setAnswered] = useState<string[]>([]);
  const propose = useAction('POST /projects/:project/rounds/:id/proposals');
  const accept = useAction('PUT /projects/:project/rounds/:id/wording');

  if (!propose.data) {
    return (
      <AskModelDialog
        title={text.proposeTitle}
        connections={connections}
        action={propose}
        onAsk={(chosen) => propose.mutate({ params, body: { ...subject, ...chosen } })}
        onClose={onClose}
      >
        {text.proposeWhat}
      </AskModelDialog>
    );
  }
  const left = propose.data.levels.filter(({ level }) => now(level) && !answered.includes(level));
  const answer = (level: string): void => (left.length > 1 ? setAnswered([...answered, level]) : onClose());
  return (
    <Dialog title={text.proposeTitle} size="lg" onClose={onClose}>
      <Stack gap="lg">
        {left.map(({ level, description }) => {
          const replaces = now(level)!.description ?? '';
          const body = {
            dimension: subject.dimension,
            levels: [{ level, description, replaces }],
            why: text.proposedBy(propose.variables.body.model),
          };
          return (
            <Stack key={level} gap="xs" role="group" aria-label={levelTitle(now(level)!)}>
              <Text fw={620}>{levelTitle(now(level)!)}</Text>
              <ChangedText before={replaces} after={description} />
              <Group gap="xs">
                <Button
                  size="xs"
                  disabled={accept.isPending}
                  onClick={() => accept.mutate({ params, body }, { onSuccess: () => answer(level) })}
                >
                  {text.accept}
                </Button>
                <Button size="xs" variant="default" disabled={accept.isPending} onClick={() => answer(level)}>
                  {text.refuse}
                </Button>
              </Group>
            </Stack>
          );
        })}
        <ErrorAlert error={accept.error} />
      </Stack>
    </Dialog>
  );
}
