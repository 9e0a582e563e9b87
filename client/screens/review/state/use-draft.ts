import { useState } from 'react';
import { useProject, useUser } from '../../../lib/context.ts';
import { LocalStore } from './local-store.ts';

export type DraftState<Draft> = [Draft | undefined, (draft: Draft | undefined) => void];

/** What was typed and not yet sent, in the store of this name. It outlives the tab if it is worth keeping. */
export function useDraft<Draft>(
  name: string,
  key: string,
  isWorthKeeping: (draft: Draft) => unknown,
): DraftState<Draft> {
  const drafts = new LocalStore<Draft>(name, { user: useUser().id, project: useProject().slug });
  const [draft, setDraft] = useState(() => drafts.get(key));
  function keep(next: Draft | undefined): void {
    setDraft(next);
    if (next !== undefined && isWorthKeeping(next)) drafts.set(key, next);
    else drafts.delete(key);
  }
  return [draft, keep];
}
