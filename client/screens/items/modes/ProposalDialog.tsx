import { Button, Checkbox, Group, Stack, Text, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type Board, DISCOVERY_LIMITS, type ProposedGroup } from '../../../../server/discovery/api/types.ts';
import type { Connection } from '../../../../server/judges/api/judge-version.ts';
import { Dialog } from '../../../components/Dialog.tsx';
import { ErrorAlert } from '../../../components/ErrorAlert.tsx';
import { AskModelDialog } from '../../../components/models/AskModelDialog.tsx';
import { useText } from '../../../lib/language.ts';
import { useAction } from '../../../lib/queries.ts';
import classes from './modes.module.css';
import { TEXT } from './text.ts';
import type { BoardActions } from './use-board.ts';

interface Props {
  board: Board;
  actions: BoardActions;
  connections: Connection[];
  onClose: () => void;
}

/** Asks a model how to group the notes, and shows each group to accept, trim or refuse. */
export function ProposalDialog({ board, actions, connections, onClose }: Props): ReactNode {
  const text = useText(TEXT);
  const propose = useAction('POST /projects/:project/board/proposals');
  const [answered, setAnswered] = useState<ProposedGroup[]>([]);
  if (!propose.data) {
    return (
      <AskModelDialog
        title={text.propose}
        connections={connections}
        action={propose}
        onAsk={(body) => propose.mutate({ body })}
        onClose={onClose}
      >
        {text.proposeWhat}
      </AskModelDialog>
    );
  }
  const groups = propose.data.groups.filter((group) => !answered.includes(group));
  return (
    <Dialog title={text.propose} size="lg" onClose={onClose}>
      <Stack gap="xl">
        {groups.map((group) => (
          <Proposed
            key={group.name}
            {...{ group, board, actions }}
            onAnswer={() => (groups.length > 1 ? setAnswered([...answered, group]) : onClose())}
          />
        ))}
        {propose.data.left > 0 && (
          <Text size="sm" c="dimmed">
            {text.left(propose.data.left)}
          </Text>
        )}
        <ErrorAlert error={actions.error} />
      </Stack>
    </Dialog>
  );
}

function Proposed({
  group,
  board,
  actions,
  onAnswer,
}: Pick<Props, 'board' | 'actions'> & { group: ProposedGroup; onAnswer: () => void }): ReactNode {
  const text = useText(TEXT);
  const [name, setName] = useState(group.name);
  const [wanted, setWanted] = useState(group.notes);
  const mode = board.modes.find(({ key }) => key === group.mode);
  // A colleague may have grouped some in the meantime.
  const notes = board.list.filter((note) => note.mode === null && group.notes.includes(note.key));
  const chosen = notes.filter(({ key }) => wanted.includes(key));
  return (
    <Stack gap="xs" role="group" aria-label={group.name}>
      <TextInput
        label={mode ? text.existing : text.proposedMode}
        description={group.description}
        inputWrapperOrder={['label', 'input', 'description']}
        readOnly={mode !== undefined}
        variant={mode ? 'filled' : 'default'}
        maxLength={DISCOVERY_LIMITS.name}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <Checkbox.Group value={wanted} onChange={setWanted} aria-label={group.name}>
        <Stack gap={6}>
          {notes.map((note) => (
            <Checkbox key={note.key} value={note.key} label={note.text} className={classes.wrap} />
          ))}
        </Stack>
      </Checkbox.Group>
      <Group gap="xs">
        <Button
          size="xs"
          disabled={actions.isPending || chosen.length === 0 || !name.trim()}
          onClick={() =>
            mode ? actions.move(chosen, mode, onAnswer) : actions.create({ ...group, name }, chosen, onAnswer)
          }
        >
          {text.accept}
        </Button>
        <Button size="xs" variant="default" disabled={actions.isPending} onClick={onAnswer}>
          {text.refuse}
        </Button>
      </Group>
    </Stack>
  );
}
