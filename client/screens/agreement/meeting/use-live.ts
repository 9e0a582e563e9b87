import { useMutation, useQuery } from '@tanstack/react-query';
import { useCallback, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Subject } from '../../../../server/reviewing/api/adjudication.ts';
import type { LiveMeeting } from '../../../../server/reviewing/api/meeting.ts';
import { type ApiError, api } from '../../../lib/api.ts';
import { useProject } from '../../../lib/context.ts';
import { isOutage } from '../../../lib/outage.ts';
import { queryClient } from '../../../lib/queries.ts';

const POLL_MS = 1500;
/** A phone that changes networks may never answer a request that was under way. */
const PATIENCE_MS = 6000;

const LIVE = 'live meeting';

/** The project is among them, since finishing publishes a rubric. */
export const refreshMeeting = (): Promise<void> =>
  queryClient.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== LIVE });

export interface Live {
  lead: LiveMeeting['lead'];
  offline: boolean;
  /** A refusal, such as for a meeting that has closed to the caller. */
  error: Error | null;
  /** Of someone else's lead: on their page, kept back by typing, or gone elsewhere. */
  stance: 'following' | 'held' | 'away';
  follow: () => void;
  setLeading: (leading: boolean) => void;
  hold: (change: 1 | -1) => void;
}

interface Options {
  id: number;
  shown: Subject | null;
  open: (subject: Subject | null) => void;
  /** Called each time that the server answers. */
  onContact: () => void;
}

const keyOf = (subject: Subject | null): string => JSON.stringify([subject?.item, subject?.dimension]);

export function useLive({ id, shown, open, onContact }: Options): Live {
  const { slug: project } = useProject();
  const params = { id };
  const { data, error, dataUpdatedAt, refetch } = useQuery({
    queryKey: [LIVE, project, id],
    queryFn: () => api('GET /projects/:project/rounds/:id/live', { project, params }, AbortSignal.timeout(PATIENCE_MS)),
    refetchInterval: POLL_MS,
    // The projector's tab, or a phone lying on the table, may not have the focus.
    refetchIntervalInBackground: true,
    gcTime: 0,
  });
  const move = useMutation({
    mutationFn: (subject: Subject | null | undefined) =>
      subject === undefined
        ? api('DELETE /projects/:project/rounds/:id/live', { project, params })
        : api(
            'PUT /projects/:project/rounds/:id/live',
            { project, params, body: { subject } },
            AbortSignal.timeout(PATIENCE_MS),
          ),
    // In order, and for as long as it takes.
    scope: { id: LIVE },
    retry: (_, fault) => isOutage(fault as ApiError),
    retryDelay: POLL_MS,
    onSuccess: () => void refetch(),
  });
  const [following, setFollowing] = useState(true);
  const [holds, setHolds] = useState(0);
  const hold = useCallback((change: 1 | -1) => setHolds((count) => count + change), []);
  const lead = data?.lead ?? null;
  const target = lead && !lead.isYou ? keyOf(lead.subject) : undefined;

  const seenStamp = useRef<string>(undefined);
  const contact = useEffectEvent(() => {
    onContact();
    // The first answer counts too: the page may have been read before it, or during an outage.
    if (data && data.stamp !== seenStamp.current) refreshMeeting();
    seenStamp.current = data?.stamp;
  });
  useEffect(() => {
    if (dataUpdatedAt) contact();
  }, [dataUpdatedAt]);
  useEffect(() => {
    if (error) seenStamp.current = undefined;
  }, [error]);

  const goAlong = useEffectEvent(() => target !== keyOf(shown) && open(lead!.subject));
  useEffect(() => {
    if (target === undefined) setFollowing(true);
    else if (following && holds === 0) goAlong();
  }, [target, following, holds]);

  const lastShown = useRef(keyOf(shown));
  const moved = useEffectEvent((key: string) => {
    if (key === lastShown.current) return;
    lastShown.current = key;
    if (lead?.isYou) move.mutate(shown);
    else if (target !== undefined) setFollowing(key === target);
  });
  const shownKey = keyOf(shown);
  useEffect(() => moved(shownKey), [shownKey]);

  // A lead who comes in by an address has not moved within the page.
  const resume = useEffectEvent(() => document.hasFocus() && keyOf(lead!.subject) !== shownKey && move.mutate(shown));
  const isLeading = lead?.isYou ?? false;
  useEffect(() => {
    if (isLeading) resume();
  }, [isLeading]);

  const offline = error !== null && isOutage(error as ApiError);
  return {
    lead,
    offline,
    error: offline ? null : error,
    stance: !following ? 'away' : holds > 0 && target !== shownKey ? 'held' : 'following',
    follow: () => setFollowing(true),
    setLeading: (leading) => move.mutate(leading ? shown : undefined),
    hold,
  };
}
