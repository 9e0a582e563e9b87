import { createContext, use, useEffect } from 'react';
import type { Dimension } from '../../../../server/domain/rubric.ts';
import type { Subject } from '../../../../server/reviewing/api/adjudication.ts';
import type { Meeting, MeetingDispute, Speaker } from '../../../../server/reviewing/api/meeting.ts';
import { useText } from '../../../lib/language.ts';
import { TEXT } from './text.ts';
import type { Unsent } from './use-unsent.ts';

export interface OpenMeeting extends Meeting {
  params: { id: number };
  /** The caller is a lead, and the meeting is not finished. */
  mayEdit: boolean;
  unsent: Unsent;
  /** As the round had it. */
  dimension: (id: string) => Dimension;
  /** Of a dispute, or of their list. */
  address: (subject: Subject | null) => string;
  /** Counts the forms that someone is typing in. */
  hold: (change: 1 | -1) => void;
}

/** What each part of a dispute's page is given. */
export interface DisputeProps {
  subject: Subject;
  dispute: MeetingDispute;
  dimension: Dimension;
}

export const MeetingContext = createContext<OpenMeeting | null>(null);
export const useMeeting = (): OpenMeeting => use(MeetingContext)!;

/** Keeps this screen from following the lead's for as long as `typing` holds. */
export function useHold(typing: boolean): void {
  const { hold } = useMeeting();
  useEffect(() => {
    if (!typing) return;
    hold(1);
    return () => hold(-1);
  }, [typing, hold]);
}

export function useSpeakerName(): (speaker: Speaker) => string {
  const text = useText(TEXT);
  return ({ name, isYou }) => (isYou ? text.you : (name ?? text.colleague));
}

/** What the caller has said on a dispute, and the server does not have yet. */
export function useUnsentOn({ item, dimension }: Subject): Unsent['entries'] {
  return useMeeting().unsent.entries.filter((entry) => entry.item === item && entry.dimension === dimension);
}
