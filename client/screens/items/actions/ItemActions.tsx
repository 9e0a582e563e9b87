import { Button, Group, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { ROUND_SIZE } from '../../../../server/reviewing/api/rounds.ts';
import { ConfirmDialog } from '../../../components/ConfirmDialog.tsx';
import { ErrorAlert } from '../../../components/ErrorAlert.tsx';
import { useText } from '../../../lib/language.ts';
import { useAction } from '../../../lib/queries.ts';
import { NewRoundDialog } from '../../agreement/rounds/NewRound.tsx';
import { CasesDialog } from './CasesDialog.tsx';
import { ExamplesDialog } from './ExamplesDialog.tsx';
import { ExportDialog } from './ExportDialog.tsx';
import { TEXT } from './text.ts';

interface Props {
  numbers: number[];
  /** They were all sent to review already. */
  waiting: boolean;
  /** The lead loses nothing by seeing their scores. */
  scoresSeen: boolean;
}

export interface ActionProps extends Omit<Props, 'waiting'> {
  /** With what was done, if anything was. */
  onClose: (outcome?: string) => void;
}

const DIALOGS = {
  review: ReviewDialog,
  round: RoundDialog,
  examples: ExamplesDialog,
  cases: CasesDialog,
  export: ExportDialog,
};

/** What can be done with one item or a selection. */
export function ItemActions({ numbers, waiting, scoresSeen }: Props): ReactNode {
  const text = useText(TEXT);
  // A dialog keeps the items that it opened with, even if the table changes under it.
  const [open, setOpen] = useState<{ action: keyof typeof DIALOGS; numbers: number[] }>();
  const about = `${numbers.length} ${numbers[0]} ${numbers.at(-1)}`;
  const [outcome, setOutcome] = useState<{ about: string; said: string | undefined }>();
  const takeBack = useAction('POST /projects/:project/data/selection/withdrawals', ({ withdrawn }) =>
    setOutcome({ about, said: text.takenBack(withdrawn) }),
  );
  const Opened = open && DIALOGS[open.action];
  function close(said?: string): void {
    setOpen(undefined);
    setOutcome({ about, said });
  }
  return (
    <Stack gap={6}>
      <Group gap={5}>
        {(Object.keys(DIALOGS) as (keyof typeof DIALOGS)[]).map((action) => {
          if (action === 'round' && numbers.length < ROUND_SIZE.least) return null;
          const undoes = action === 'review' && waiting;
          return (
            <Button
              key={action}
              size="xs"
              px={8}
              variant={action === 'review' ? 'light' : 'default'}
              loading={undoes && takeBack.isPending}
              onClick={() => (undoes ? takeBack.mutate({ body: { items: numbers } }) : setOpen({ action, numbers }))}
            >
              {undoes ? text.takeBack : text.actions[action](numbers.length > 1)}
            </Button>
          );
        })}
      </Group>
      <ErrorAlert error={takeBack.error} />
      {outcome?.about === about && outcome.said && (
        <Text size="sm" role="status">
          {outcome.said}
        </Text>
      )}
      {Opened && <Opened numbers={open.numbers} scoresSeen={scoresSeen} onClose={close} />}
    </Stack>
  );
}

function RoundDialog({ numbers, onClose }: ActionProps): ReactNode {
  return <NewRoundDialog picked={numbers} onClose={() => onClose()} />;
}

function ReviewDialog({ numbers, onClose }: ActionProps): ReactNode {
  const text = useText(TEXT);
  const send = useAction('POST /projects/:project/data/selection/reviews', (counts) =>
    onClose(
      (['sent', 'stuck', 'waiting', 'unfit'] as const)
        .flatMap((kind) => (counts[kind] > 0 ? text.reviews[kind](counts[kind]) : []))
        .join(' '),
    ),
  );
  return (
    <ConfirmDialog
      title={text.reviewTitle(numbers.length)}
      confirm={text.send}
      action={send}
      onConfirm={() => send.mutate({ body: { items: numbers } })}
      onClose={() => onClose()}
    >
      <Text>{text.reviewWhat}</Text>
      <Text size="sm" c="dimmed">
        {text.reviewSample}
      </Text>
    </ConfirmDialog>
  );
}
