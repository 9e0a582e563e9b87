import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import {
  type Board,
  type BoardChange,
  type Mode,
  type ModeWording,
  type Note,
  undoing,
} from '../../../../server/discovery/api/types.ts';
import { type ApiError, api } from '../../../lib/api.ts';
import { useText } from '../../../lib/language.ts';
import { queryClient } from '../../../lib/queries.ts';
import { newUuid } from '../../review/state/outbox.ts';
import { TEXT } from './text.ts';

interface Step {
  change: BoardChange;
  said: string;
}

type Then = () => void;

export interface BoardActions {
  isPending: boolean;
  error: Error | null;
  /** What Undo would take back. */
  last: string | undefined;
  undo: () => void;
  reset: () => void;
  create: (wording: ModeWording, notes: Note[], then?: Then) => void;
  rename: (mode: Mode, wording: ModeWording, then?: Then) => void;
  move: (notes: Note[], to: Mode | undefined, then?: Then) => void;
  /** Its notes go to the other mode, or to none. */
  remove: (mode: Mode, into?: Mode) => void;
}

const wordingOf = ({ name, description }: ModeWording): ModeWording => ({
  name: name.trim(),
  description: description.trim(),
});

const movesOf = (notes: Note[], to: string | null): BoardChange['moves'] =>
  notes.flatMap(({ key, mode }) => (mode === to ? [] : { note: key, from: mode, to }));

/** Changes to the board, each of which this page can take back, the latest first. */
export function useBoard({ list }: Board): BoardActions {
  const { done } = useText(TEXT);
  const [steps, setSteps] = useState<Step[]>([]);
  const send = useMutation({
    mutationFn: (body: BoardChange) => api('POST /projects/:project/board/changes', { body }),
    // A refusal means that the board on screen is out of date.
    onSettled: () => queryClient.invalidateQueries(),
  });
  function apply(change: BoardChange, said: string, then?: Then): void {
    if (send.isPending) return;
    send.mutate(change, {
      onSuccess() {
        setSteps((earlier) => [...earlier, { change, said }]);
        then?.();
      },
    });
  }
  return {
    isPending: send.isPending,
    error: send.error,
    last: steps.at(-1)?.said,
    reset: send.reset,
    undo() {
      if (send.isPending) return;
      send.mutate(undoing(steps.at(-1)!.change), {
        // A step that a colleague has built on can never be taken back, and must not block the ones before it.
        onSettled: (_, error) => (!error || (error as ApiError).code === 'conflict') && setSteps(steps.slice(0, -1)),
      });
    },
    create(wording, notes, then) {
      const [key, to] = [newUuid(), wordingOf(wording)];
      apply({ modes: [{ key, from: null, to }], moves: movesOf(notes, key) }, done.created(to.name), then);
    },
    rename: (mode, wording, then) =>
      apply(
        { modes: [{ key: mode.key, from: wordingOf(mode), to: wordingOf(wording) }], moves: [] },
        done.renamed(wording.name.trim()),
        then,
      ),
    move: (notes, to, then) =>
      apply({ modes: [], moves: movesOf(notes, to?.key ?? null) }, done.moved(notes.length, to?.name), then),
    remove(mode, into) {
      const moves = movesOf(
        list.filter((note) => note.mode === mode.key),
        into?.key ?? null,
      );
      apply(
        { modes: [{ key: mode.key, from: wordingOf(mode), to: null }], moves },
        into ? done.merged(mode.name, into.name) : done.removed(mode.name),
      );
    },
  };
}
