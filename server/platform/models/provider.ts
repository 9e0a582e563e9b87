import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import { UserError } from '../../domain/errors.ts';
import type { Message } from '../../domain/language.ts';
import type { CallFailure, ChatReply, ChatRequest, Completion, Diagnosis, Provider, Setting } from './chat.ts';
import { diagnose, isForbidden } from './diagnose.ts';
import { type Endpoint, readKey, redactor } from './endpoint.ts';
import { dispatcherFor } from './proxy.ts';
import { nextGuess, optionalSettings, WITHOUT } from './refused-settings.ts';
import { LONGEST_CALL_MS, Timeouts } from './timeouts.ts';
import { truncationCheck } from './truncation.ts';

interface ProviderOptions {
  /** For each attempt. By default it follows the server's own pace. */
  timeoutMs?: number | undefined;
  /** The model has answered an earlier run, so a 403 is about one prompt and not about the key. */
  answered?: boolean;
  /** The first wait between attempts, which then doubles. */
  backoffMs?: number;
  /** Told once of each thing that the user should know, such as a setting that the server refused. */
  onNotice?: ((notice: Message) => void) | undefined;
  /** Called before every request, retries included. If it throws, nothing is sent and the call rejects. */
  onAttempt?: () => void;
}

/** How many times one call may meet each kind of fault. */
const MOST = { faults: 6, timeouts: 3, limits: 10 };
const LONGEST_BACKOFF_MS = 30_000;

class TryAgain extends Error {}

const EMPTY: CallFailure = {
  kind: 'other',
  message: {
    en: 'The server answered with no text and no output tokens. Score the items again to retry.',
    pt: 'O servidor respondeu sem texto e sem tokens de saída. Peça as notas de novo para repetir a chamada.',
  },
};

/** The model did not run, as when a hosted one is still starting, so the silence is not its reply. */
const isEmpty = ({ finish, text, thinking, outputTokens }: Completion): boolean =>
  finish === 'stop' && !outputTokens && !thinking && !text.trim();

function timedOut(latencyMs: number): Diagnosis {
  const seconds = Math.max(1, Math.round(latencyMs / 1000));
  const message = { en: `Timed out: no reply in ${seconds} s.`, pt: `Tempo esgotado: sem resposta em ${seconds} s.` };
  return { action: 'retry', failure: { kind: 'other', message } };
}

/** Reads the key, and sends nothing until `chat` is called. Use one provider for a run: it learns what the model takes. */
export async function createProvider(endpoint: Endpoint, options: ProviderOptions = {}): Promise<Provider> {
  const key = readKey(endpoint);
  // Made before any call is timed, and so that a proxy's address that cannot be read refuses the run.
  await dispatcherFor(endpoint.baseUrl);
  const { connect } =
    endpoint.protocol === 'openai' ? await import('./openai-protocol.ts') : await import('./anthropic-protocol.ts');
  const send = connect(endpoint.baseUrl, key, 2 * LONGEST_CALL_MS);
  const timeLimit = new Timeouts(options.timeoutMs);
  const knownRefused = new Set<Setting>();
  const told = new Set<Message>();
  const inFlight = new Set<Promise<Completion>>();
  let answered = options.answered ?? false;

  const redact = redactor(key);
  const notify = (notice: Message): void => {
    if (!told.has(notice)) options.onNotice?.(notice);
    told.add(notice);
  };
  const checkTruncation = truncationCheck(endpoint.baseUrl, notify);

  async function attempt(
    request: ChatRequest,
    refused: Set<Setting>,
    timeouts: number,
  ): Promise<Completion | Diagnosis | 'timeout'> {
    const controller = new AbortController();
    const stopWatching = timeLimit.watch(timeouts, () => controller.abort());
    const sent = send(request, refused, controller.signal).finally(() => {
      stopWatching();
      inFlight.delete(sent);
    });
    inFlight.add(sent);
    try {
      return await sent;
    } catch (error) {
      if (controller.signal.aborted) return 'timeout';
      // A 403 comes back long before a slow model's first reply, which would show that the key is good.
      if (!answered && isForbidden(error) && (await Promise.any(inFlight).catch(() => false))) answered = true;
      const optional = optionalSettings(request, endpoint).filter((setting) => !refused.has(setting));
      return diagnose(error, { endpoint, request, optional, answered, redact });
    }
  }

  /** Only a call that the model took proves that the settings left out were the cause. */
  function noteAccepted(without: Set<Setting>): void {
    answered = true;
    for (const setting of without) {
      knownRefused.add(setting);
      notify(WITHOUT[setting]);
    }
  }

  async function faultOf(request: ChatRequest, completion: Completion): Promise<CallFailure | undefined> {
    if (isEmpty(completion)) return EMPTY;
    return endpoint.protocol === 'openai' ? checkTruncation(request, completion) : undefined;
  }

  async function chat(request: ChatRequest, signal?: AbortSignal): Promise<ChatReply> {
    const refused = new Set(knownRefused);
    let guessed: Setting[] = [];
    const met = { faults: 0, timeouts: 0, limits: 0 };

    async function tryOnce(attempts: number): Promise<ChatReply> {
      // A job stops here once its connection has been changed or removed.
      readKey(endpoint);
      options.onAttempt?.();
      const start = performance.now();
      const without = new Set([...refused, ...guessed]);
      const result = await attempt(request, without, met.timeouts);
      const latencyMs = Math.round(performance.now() - start);
      const provider = result === 'timeout' ? undefined : result.provider;
      const blank = { text: '', inputTokens: null, outputTokens: null, provider, latencyMs, attempts };
      const failed = (failure: CallFailure): ChatReply => ({ ...blank, finish: 'error', failure });

      if (result !== 'timeout' && !('action' in result)) {
        noteAccepted(without);
        // An empty answer comes at once, and would teach a time limit too short for the real ones.
        if (!isEmpty(result)) timeLimit.learn(latencyMs);
        const { fromOllama: _, ...completion } = result;
        const failure = await faultOf(request, result);
        const said = { text: redact(result.text), thinking: result.thinking && redact(result.thinking) };
        return { ...blank, ...completion, ...said, ...(failure && { finish: 'error', failure }) };
      }

      const next = result === 'timeout' ? timedOut(latencyMs) : result;
      if (next.action === 'stop') throw new UserError('provider', next.message);
      if (next.action === 'fail') return failed(next.failure);
      if (next.action === 'finish') {
        if (next.finish === 'length') noteAccepted(without);
        return { ...blank, text: next.text, finish: next.finish };
      }
      if (next.action === 'omit') {
        refused.add(next.setting);
        throw new TryAgain('at once');
      }
      if (next.action === 'omit-unnamed') {
        const optional = optionalSettings(request, endpoint).filter((setting) => !refused.has(setting));
        const guess = nextGuess(optional, guessed);
        if (!guess) throw new UserError('provider', next.message);
        guessed = guess;
        throw new TryAgain('at once');
      }
      const kind = result === 'timeout' ? 'timeouts' : next.rateLimited ? 'limits' : 'faults';
      if (++met[kind] >= MOST[kind]) return failed(next.failure);
      if (next.waitMs) await sleep(next.waitMs, undefined, { signal });
      throw new TryAgain('later');
    }

    // p-retry drops a result that comes after an abort, but that reply has been paid for.
    let reply: ChatReply | undefined;
    return pRetry(async (attempts) => (reply = await tryOnce(attempts)), {
      retries: Infinity,
      shouldRetry: ({ error }) => error instanceof TryAgain,
      shouldConsumeRetry: ({ error }) => !(error instanceof TryAgain && error.message === 'at once'),
      minTimeout: (options.backoffMs ?? 200) / 2,
      maxTimeout: LONGEST_BACKOFF_MS,
      randomize: true,
      signal,
    }).catch((error) => reply ?? Promise.reject(error));
  }

  return { chat };
}
