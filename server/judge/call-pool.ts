import { setMaxListeners } from 'node:events';
import type { Message } from '../domain/language.ts';
import type { ChatReply } from './chat.ts';

const FIRST_CALL_HEAD_START_MS = 1000;
const FAILURES_IN_A_ROW = 100;

/**
 * Makes one call per task, at most `concurrency` at once. The first goes alone for a moment, so that a wrong key or a
 * refused setting costs one call. When `call` throws, the calls in flight are cancelled and this throws the same.
 * When cancelled, or when the server is plainly down, the remaining tasks are left; `gaveUp` then says why.
 */
export async function runCalls<Task>(
  tasks: Iterable<Task> | AsyncIterable<Task>,
  options: { concurrency: number; signal?: AbortSignal | undefined },
  call: (task: Task, signal: AbortSignal) => Promise<Pick<ChatReply, 'failure'>>,
): Promise<{ gaveUp?: Message | undefined }> {
  const fatal = new AbortController();
  const signal = AbortSignal.any(options.signal ? [options.signal, fatal.signal] : [fatal.signal]);
  setMaxListeners(0, signal);
  const waiting = Symbol.asyncIterator in tasks ? tasks[Symbol.asyncIterator]() : tasks[Symbol.iterator]();
  let failures = 0;
  let gaveUp: Message | undefined;

  async function takeOne(): Promise<boolean> {
    if (signal.aborted || gaveUp) return false;
    try {
      const next = await waiting.next();
      if (next.done) return false;
      const { failure } = await call(next.value, signal);
      if (!failure) failures = 0;
      else if (failure.kind === 'other') failures++;
      if (failure && (failure.kind === 'unavailable' || failures >= FAILURES_IN_A_ROW)) gaveUp ??= failure.message;
    } catch (error) {
      if (!signal.aborted) fatal.abort(error);
    }
    return true;
  }

  async function work(): Promise<void> {
    while (await takeOne());
  }

  const first = takeOne();
  await new Promise<void>((go) => {
    const timer = setTimeout(go, FIRST_CALL_HEAD_START_MS);
    first.then(() => go()).finally(() => clearTimeout(timer));
  });
  await Promise.all([first.then(work), ...Array.from({ length: options.concurrency - 1 }, work)]);
  if (fatal.signal.aborted) throw fatal.signal.reason;
  return { gaveUp };
}
