import type { ProgressBar } from './progress-bar.ts';
import { cliLanguage, EXIT } from './terminal.ts';

/** Under npm, one Ctrl+C arrives twice. */
const SAME_SIGNAL_MS = 500;

const STOPPING = {
  en: 'Waiting for the calls in flight, so as not to pay for them twice. Press Ctrl+C again to leave now.',
  pt: 'Aguardando as chamadas em andamento, para não pagá-las duas vezes. Tecle Ctrl+C de novo para sair já.',
};

/** The first signal lets the calls in flight finish. A later one leaves at once: every reply is already in the log. */
export function stopSignal(bar: ProgressBar): AbortSignal {
  const stop = new AbortController();
  let firstAt = 0;
  function signalled(): void {
    bar.clear();
    if (!stop.signal.aborted) {
      firstAt = performance.now();
      stop.abort();
      console.error(STOPPING[cliLanguage()]);
    } else if (performance.now() - firstAt > SAME_SIGNAL_MS) process.exit(EXIT.inconclusive);
  }
  process.on('SIGINT', signalled).on('SIGTERM', signalled);
  return stop.signal;
}
