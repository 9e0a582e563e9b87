import OpenAI from 'openai';
import { type Completion, type Send, ServerError, tokenCount } from './chat.ts';
import { transport } from './transport.ts';

/** What compatible servers add to OpenAI's reply. OpenRouter reports some failures inside a 200. */
type Failed = { error?: { code?: unknown } };
type Choice = OpenAI.ChatCompletion.Choice &
  Failed & { message?: { reasoning?: unknown; reasoning_content?: unknown } };
type Reply = Omit<OpenAI.ChatCompletion, 'choices'> & Failed & { choices?: Choice[] };

function textOf(content: unknown): string {
  if (Array.isArray(content)) return content.map((part) => (part?.type === 'text' ? textOf(part.text) : '')).join('');
  return typeof content === 'string' || typeof content === 'number' ? String(content) : '';
}

function completionOf(reply: Reply): Completion {
  const choice = reply.choices?.[0];
  const reason: string | undefined = choice?.finish_reason;
  const error = reply.error ?? choice?.error;
  if (error || !choice?.message || reason === 'error' || reason === 'abort') {
    const status = typeof error?.code === 'number' && error.code >= 400 ? error.code : error ? 502 : 200;
    throw new ServerError(status, JSON.stringify(error ? { error } : reply));
  }
  const { content, refusal, reasoning, reasoning_content } = choice.message;
  const cut = reason === 'length' || reason === 'model_length';
  const tokens = choice.logprobs?.content;
  return {
    text: textOf(refusal || content),
    thinking: textOf(reasoning ?? reasoning_content) || undefined,
    finish: refusal || reason === 'content_filter' ? 'refusal' : cut ? 'length' : 'stop',
    inputTokens: tokenCount(reply.usage?.prompt_tokens),
    outputTokens: tokenCount(reply.usage?.completion_tokens),
    tokens: Array.isArray(tokens) ? tokens.map(({ token, logprob }) => ({ token, logprob })) : undefined,
    fromOllama: reply.system_fingerprint === 'fp_ollama',
  };
}

export function connect(baseURL: string, key: string | undefined, timeout: number): Send {
  const client = new OpenAI({
    baseURL,
    // The library insists on a key, and would otherwise take OPENAI_API_KEY to any address.
    apiKey: key ?? 'none',
    adminAPIKey: null,
    defaultHeaders: { Authorization: key ? `Bearer ${key}` : null },
    fetch: transport,
    maxRetries: 0,
    timeout,
    logLevel: 'off',
  });

  return async ({ model, messages, temperature, maxTokens, seed, schema, logprobs }, refused, signal) => {
    const body: OpenAI.ChatCompletionCreateParamsNonStreaming = { model, messages };
    if (!refused.has('temperature')) body.temperature = temperature;
    if (!refused.has('maxTokens'))
      body[refused.has('maxTokensName') ? 'max_completion_tokens' : 'max_tokens'] = maxTokens;
    if (seed !== undefined && !refused.has('seed')) body.seed = seed;
    if (logprobs && !refused.has('logprobs')) body.logprobs = true;
    if (schema && !refused.has('schema')) {
      body.response_format = { type: 'json_schema', json_schema: { name: 'reply', strict: true, schema } };
    }
    return completionOf((await client.chat.completions.create(body, { signal })) as Reply);
  };
}
