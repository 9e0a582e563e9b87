import type { ReactNode } from 'react';
import { useText } from '../../lib/language.ts';
import classes from './score.module.css';
import type { Outbox } from './state/outbox.ts';
import type { Scoring } from './state/scoring.ts';
import { useStore } from './state/store.ts';
import type { Trouble } from './state/trouble.ts';
import { STATE_TEXT } from './state-text.ts';
import { TEXT } from './text.ts';

/** Progress, and whether the work is saved. On a wide screen it sits in the frame's row of tabs. */
export function Status({ scoring }: { scoring: Scoring }): ReactNode {
  const text = useText(TEXT);
  const { done: all, left, fresh, tasks, round, trouble, drafting, revising } = useStore(scoring);
  const inRound = round && left !== null && tasks[0]?.round === round.id;
  const done = inRound ? round.items - left : all;
  return (
    <div className={classes.status}>
      <title>{`${text.title} · Banca`}</title>
      <h1>{text.title}</h1>
      <div className={classes.progress}>
        {left !== null && done + left > 0 && <progress aria-label={text.progress} value={done} max={done + left} />}
        {(fresh || done + tasks.length > 0) && (
          <span>{inRound ? text.inRound(round.name, done, round.items) : text.done(done, left)}</span>
        )}
      </div>
      <SaveState outbox={scoring.outbox} trouble={trouble} hasDraft={drafting || revising.length > 0} />
    </div>
  );
}

export function SaveState({
  outbox,
  trouble,
  hasDraft,
}: {
  outbox: Outbox;
  trouble: Trouble | null;
  hasDraft: boolean;
}): ReactNode {
  const text = useText(STATE_TEXT);
  const { waiting, rejected } = useStore(outbox);
  const states = [
    [trouble !== null, 'waiting', text[trouble?.kind ?? 'unreachable'](waiting.length)],
    [rejected.length > 0, 'rejected', text.rejected(rejected.length)],
    [waiting.length > 0, 'sending', text.sending],
    [hasDraft, 'draft', text.draft],
    [true, 'saved', text.saved],
  ] as const;
  const [, state, label] = states.find(([holds]) => holds)!;
  return (
    <div role="status" className={classes.state} data-save-state={state}>
      {label}
    </div>
  );
}
