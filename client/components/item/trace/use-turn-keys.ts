import { type RefObject, useEffect } from 'react';

/** Below the page's header and tabs. */
const TOP_OF_PAGE = 100;

/** J and K move to the next and the previous turn: from the one that has the focus, or else from the top of the screen. */
export function useTurnKeys(root: RefObject<HTMLElement | null>, enabled: boolean): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const step = { j: 1, k: -1 }[event.key?.toLowerCase()];
      const target = event.target as HTMLElement;
      if (
        !step ||
        event.altKey ||
        event.ctrlKey ||
        event.metaKey ||
        target.matches('textarea, select, input:not([type=radio], [type=checkbox])')
      )
        return;
      // A dialog over the trace has the keyboard.
      if (target.closest('[role=dialog]')?.contains(root.current) === false) return;
      const turns = [...root.current!.querySelectorAll<HTMLElement>('[data-turn]')];
      const focused = turns.findIndex((turn) => turn.contains(target));
      const below = turns.findIndex((turn) => turn.getBoundingClientRect().top > TOP_OF_PAGE);
      const next = turns[focused >= 0 ? focused + step : (below < 0 ? turns.length : below) + Math.min(step, 0)];
      event.preventDefault();
      next?.focus({ preventScroll: true });
      next?.scrollIntoView({ block: 'start' });
    }
    if (enabled) addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [root, enabled]);
}
