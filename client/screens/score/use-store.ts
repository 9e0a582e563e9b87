import { useSyncExternalStore } from 'react';
import type { Store } from './state/store.ts';

export function useStore<State>(store: Store<State>): State {
  return useSyncExternalStore(store.subscribe, store.snapshot);
}
