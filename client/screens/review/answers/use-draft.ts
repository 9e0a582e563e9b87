import { type DraftState as State, useDraft as useStoredDraft } from '../state/use-draft.ts';

interface Draft {
  text: string;
  /** The id of the answer that was there when the typing began. */
  seen: number | null;
}

export type DraftState = State<Draft>;

export const useDraft = (key: string): DraftState => useStoredDraft<Draft>('answer', key, ({ text }) => text);
