import { useRef, useState } from 'react';
import type { Subject } from '../../../../server/reviewing/api/adjudication.ts';
import type { Score } from '../../../../server/reviewing/api/types.ts';
import { type ApiError, api } from '../../../lib/api.ts';
import { useProject, useUser } from '../../../lib/context.ts';
import { isOutage } from '../../../lib/outage.ts';
import { LocalStore } from '../../review/state/local-store.ts';
import { newUuid } from '../../review/state/outbox.ts';
import { patience } from '../../review/state/trouble.ts';
import { refreshMeeting } from './use-live.ts';

type Said = { comment: string } | { value: Score | undefined };

export type UnsentEntry = Subject & Said & { round: number; uuid: string; at: number; refusal?: string };

export interface Unsent {
  /** Oldest first. */
  entries: UnsentEntry[];
  add: (entry: Subject & Said) => void;
  discard: (uuid: string) => void;
  flush: () => Promise<void>;
}

/** Votes and comments stay in the browser until the server has them. Each is safe to send twice. */
export function useUnsent(id: number): Unsent {
  const { slug } = useProject();
  const store = new LocalStore<UnsentEntry>('meeting', { user: useUser().id, project: slug });
  const stored = (): UnsentEntry[] =>
    store
      .all()
      .filter(({ round }) => round === id)
      .sort((a, b) => a.at - b.at);
  const [entries, setEntries] = useState(stored);
  const sending = useRef(false);

  function send({ uuid, round: _round, at: _at, ...body }: UnsentEntry): Promise<unknown> {
    return 'comment' in body
      ? api(
          'PUT /projects/:project/rounds/:id/comments/:uuid',
          { project: slug, params: { id, uuid }, body },
          patience(),
        )
      : api('PUT /projects/:project/rounds/:id/votes', { project: slug, params: { id }, body }, patience());
  }

  async function flush(): Promise<void> {
    if (sending.current) return;
    sending.current = true;
    for (
      let entry = stored().find(({ refusal }) => !refusal);
      entry;
      entry = stored().find(({ refusal }) => !refusal)
    ) {
      const error = await send(entry).then(
        () => undefined,
        (fault: ApiError) => fault,
      );
      if (error && (isOutage(error) || error.status === 401)) break;
      if (error) store.set(entry.uuid, { ...entry, refusal: error.message });
      else store.delete(entry.uuid);
      // What was sent stays on screen as unsent until the server's copy is there.
      await refreshMeeting();
      setEntries(stored());
    }
    sending.current = false;
    if (stored().length !== entries.length) setEntries(stored());
  }

  return {
    entries,
    flush,
    add(said) {
      const uuid = newUuid();
      store.set(uuid, { ...said, round: id, uuid, at: Math.max(Date.now(), ...stored().map(({ at }) => at + 1)) });
      setEntries(stored());
      flush();
    },
    discard(uuid) {
      store.delete(uuid);
      setEntries(stored());
    },
  };
}
