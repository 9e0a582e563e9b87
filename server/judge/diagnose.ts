import type { Message } from '../domain/language.ts';
import { type CallFailure, ServerError, type Setting } from './chat.ts';
import type { Endpoint } from './endpoint.ts';

/** What to do about a failed attempt. */
export type Diagnosis =
  | { action: 'stop'; message: Message }
  | { action: 'omit'; setting: Setting }
  | { action: 'filtered'; text: string }
  | { action: 'fail'; failure: CallFailure }
  | { action: 'retry'; failure: CallFailure; rateLimited?: boolean; waitMs?: number | undefined };

interface Attempt {
  endpoint: Endpoint;
  model: string;
  /** The settings that it carried and could do without. */
  optional: Setting[];
  redact(text: string): string;
}

const LONGEST_WAIT_MS = 5 * 60_000;

const NO_CREDIT = /insufficient_quota|credit balance|spend_limit|insufficient credits|usage limits/i;
const WRONG_KEY = /invalid.api.key|api.key.not.valid|incorrect api key|valid api key/i;
const NO_MODEL =
  /model_not_found|(?:invalid|unknown|no such) model|not a valid model|\bmodel\b[^\n]{0,120}(?:not found|not exist)/i;
const TOO_LONG = /context.(?:length|size|window)|prompt is too long|maximum model length|too many tokens/i;
const FILTERED = /content.(?:filter|policy|management)|moderation|flagged/i;
const NAMES: Record<Setting, RegExp> = {
  schema: /response.format|json.schema|output.config|output.format|structured.output|grammar/i,
  logprobs: /logprobs/i,
  maxTokensName: /max_tokens.*max_completion_tokens/is,
  maxTokens: /max_(?:completion_)?tokens/i,
  temperature: /temperature/i,
  seed: /\bseed\b/i,
};
const UNREACHABLE = /^(?:ECONNREFUSED|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH|EPROTO)$|CERT|SSL|SIGNATURE/;

/** The server's own words, on one line. */
function explanation(body: string): string {
  let said: unknown = body;
  try {
    const json = JSON.parse(body);
    said = json.error?.message ?? json.message ?? json.error ?? json.detail ?? body;
  } catch {
    // Not JSON: the body is the explanation.
  }
  return (typeof said === 'string' ? said : JSON.stringify(said))
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, 300);
}

function stopReason(status: number, body: string, { endpoint, model }: Attempt): Message | undefined {
  const { baseUrl, keyEnv, protocol } = endpoint;
  if (status === 402 || NO_CREDIT.test(body)) {
    return { en: `The account at ${baseUrl} has no credit left.`, pt: `A conta em ${baseUrl} está sem crédito.` };
  }
  if (status === 401 || status === 403 || WRONG_KEY.test(body)) {
    return keyEnv
      ? { en: `${baseUrl} refused the API key in ${keyEnv}.`, pt: `${baseUrl} recusou a chave de API em ${keyEnv}.` }
      : {
          en: `${baseUrl} wants an API key. Name the environment variable that holds it (--key-env, or a connection's _KEY_ENV).`,
          pt: `${baseUrl} exige uma chave de API. Indique a variável de ambiente que a guarda (--key-env, ou o _KEY_ENV da conexão).`,
        };
  }
  if (NO_MODEL.test(body) || (status === 404 && /\bmodel\b/i.test(body))) {
    return { en: `${baseUrl} has no model "${model}".`, pt: `${baseUrl} não tem o modelo "${model}".` };
  }
  if (status === 404 || status === 405 || (status >= 300 && status < 400)) {
    const hint = protocol === 'openai' && !baseUrl.endsWith('/v1');
    return {
      en: `No model API answers at ${baseUrl}. Check the address${hint ? ', which usually ends in /v1' : ''}.`,
      pt: `Nenhuma API de modelos responde em ${baseUrl}. Confira o endereço${hint ? ', que costuma terminar em /v1' : ''}.`,
    };
  }
  return undefined;
}

function diagnoseAnswer({ status, body: raw, retryAfterMs }: ServerError, attempt: Attempt): Diagnosis {
  const body = attempt.redact(raw).slice(0, 4000);
  const said = `HTTP ${status}: ${explanation(body)}`.replace(/: $/, '');
  const quoting = (en: string, pt: string): Message => ({ en: `${en} (${said})`, pt: `${pt} (${said})` });
  const rejected = status >= 400 && status < 500 && ![408, 409, 425, 429].includes(status);

  if (status === 413 || (status >= 400 && status !== 429 && TOO_LONG.test(body))) {
    const message = quoting("The prompt does not fit the model's context.", 'O prompt não cabe no contexto do modelo.');
    return { action: 'fail', failure: { kind: 'too_long', message } };
  }
  if (rejected && FILTERED.test(body)) return { action: 'filtered', text: said };
  if ([400, 403, 422, 500, 501].includes(status)) {
    const setting = attempt.optional.find((name) => NAMES[name].test(body));
    if (setting) return { action: 'omit', setting };
  }
  const reason = status >= 300 && status < 500 ? stopReason(status, body, attempt) : undefined;
  if (reason) return { action: 'stop', message: quoting(reason.en, reason.pt) };
  if (rejected) {
    // A plain server may reject structured output without saying what it disliked.
    if (attempt.optional.includes('schema')) return { action: 'omit', setting: 'schema' };
    const message = quoting('The server rejected the request.', 'O servidor rejeitou o pedido.');
    return { action: 'fail', failure: { kind: 'other', message } };
  }
  if (retryAfterMs !== undefined && retryAfterMs > LONGEST_WAIT_MS) {
    const minutes = Math.ceil(retryAfterMs / 60_000);
    const message = quoting(
      `The server asks to wait ${minutes} minutes.`,
      `O servidor pede ${minutes} minutos de espera.`,
    );
    return { action: 'fail', failure: { kind: 'unavailable', message } };
  }
  const message =
    status === 429
      ? quoting('The server is limiting the rate of calls.', 'O servidor está limitando o ritmo das chamadas.')
      : status < 300
        ? quoting('The answer is not a chat reply.', 'O retorno não é uma resposta de chat.')
        : quoting('The server failed.', 'O servidor falhou.');
  return { action: 'retry', failure: { kind: 'other', message }, rateLimited: status === 429, waitMs: retryAfterMs };
}

export function diagnose(error: unknown, attempt: Attempt): Diagnosis {
  // The client libraries wrap what the transport throws.
  let cause = error as NodeJS.ErrnoException;
  while (cause.cause instanceof Error) cause = cause.cause;
  if (cause instanceof ServerError) return diagnoseAnswer(cause, attempt);

  const { baseUrl } = attempt.endpoint;
  const why = cause.code ?? explanation(attempt.redact(cause.message));
  const failure: CallFailure = UNREACHABLE.test(cause.code ?? '')
    ? {
        kind: 'unavailable',
        message: {
          en: `Cannot reach ${baseUrl} (${why}). Is the model server running?`,
          pt: `Não foi possível acessar ${baseUrl} (${why}). O servidor de modelos está no ar?`,
        },
      }
    : {
        kind: 'other',
        message: { en: `The reply did not arrive whole (${why}).`, pt: `A resposta não chegou inteira (${why}).` },
      };
  return { action: 'retry', failure };
}
