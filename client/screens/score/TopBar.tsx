import { Alert, Button, Group } from '@mantine/core';
import { IconAlertCircle, IconCloudOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link, NavLink } from 'react-router';
import { ErrorAlert } from '../../components/ErrorAlert.tsx';
import { useProject } from '../../lib/context.ts';
import { useText } from '../../lib/language.ts';
import { revisionAddress } from './Revision.tsx';
import classes from './score.module.css';
import type { Desk } from './state/desk.ts';
import type { Entry } from './state/outbox.ts';
import { STATE_TEXT } from './state-text.ts';
import { TEXT } from './text.ts';
import { useStore } from './use-store.ts';

export function TopBar({ desk }: { desk: Desk }): ReactNode {
  const text = useText(TEXT);
  const { to } = useProject();
  const { done, left, fresh, tasks } = useStore(desk);
  return (
    <div className={classes.bar}>
      <title>{`${text.title} · Banca`}</title>
      <h1>{text.title}</h1>
      <div className={classes.progress}>
        {left !== null && done + left > 0 && <progress aria-label={text.progress} value={done} max={done + left} />}
        {(fresh || done + tasks.length > 0) && <span>{text.done(done, left)}</span>}
      </div>
      <SaveState desk={desk} />
      <nav aria-label={text.title}>
        <NavLink to={to('score/history')}>{text.history}</NavLink>
        <NavLink to={to('score/practice')}>{text.practice}</NavLink>
      </nav>
    </div>
  );
}

function SaveState({ desk }: { desk: Desk }): ReactNode {
  const text = useText(STATE_TEXT);
  const { trouble, drafting } = useStore(desk);
  const { waiting, rejected } = useStore(desk.outbox);
  const states = [
    [trouble !== null, 'waiting', text[trouble ?? 'unreachable'](waiting.length)],
    [rejected.length > 0, 'rejected', text.rejected(rejected.length)],
    [waiting.length > 0, 'sending', text.sending],
    [drafting, 'draft', text.draft],
    [true, 'saved', text.saved],
  ] as const;
  const [, state, label] = states.find(([holds]) => holds)!;
  return (
    <div role="status" className={classes.state} data-save-state={state}>
      {label}
    </div>
  );
}

export function Notices({ desk }: { desk: Desk }): ReactNode {
  const text = useText(STATE_TEXT);
  const { trouble, refusal } = useStore(desk);
  const { rejected, fragile } = useStore(desk.outbox);
  return (
    <>
      {trouble && (
        <Alert color="yellow" icon={<IconCloudOff />} py="xs">
          {fragile ? text.fragile : text.advice[trouble]}
        </Alert>
      )}
      <ErrorAlert error={refusal} />
      {rejected.map((entry) => (
        <Rejected key={entry.uuid} desk={desk} entry={entry} />
      ))}
    </>
  );
}

function Rejected({ desk, entry }: { desk: Desk; entry: Entry }): ReactNode {
  const text = useText(STATE_TEXT);
  const { to } = useProject();
  const scores = 'scores' in entry.body ? Object.entries(entry.body.scores) : [];
  const words = entry.kind === 'look' ? entry.body.reason : entry.body.note;
  const sent = [
    ...scores.map(([dimension, score]) => `${dimension}: ${score ?? 'N/A'}`),
    ...(words ? [`“${words}”`] : []),
  ];
  return (
    <Alert color="red" icon={<IconAlertCircle />} title={text.notAccepted(entry.item)}>
      <div>{entry.rejected}</div>
      {sent.length > 0 && <div>{`${text.youSent} ${sent.join(' · ')}`}</div>}
      <Group gap="xs" mt="xs">
        <Button variant="default" size="xs" onClick={() => desk.outbox.sendAgain(entry)}>
          {text.sendAgain}
        </Button>
        <Button variant="default" size="xs" component={Link} to={to(revisionAddress(entry.item))}>
          {text.scoreAgain}
        </Button>
        <Button variant="default" size="xs" onClick={() => desk.outbox.discard(entry)}>
          {text.discard}
        </Button>
      </Group>
    </Alert>
  );
}
