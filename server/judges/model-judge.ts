import { createHash } from 'node:crypto';
import type { Dimension, LevelValue, Rubric } from '../domain/rubric.ts';
import { type CallFailure, type ChatReply, estimateTokens, type Provider } from '../platform/models/chat.ts';
import type { JudgeReply } from './api/judge.ts';
import type { JudgeSettings } from './api/judge-settings.ts';
import type { JudgedItem } from './fence.ts';
import { prompter, replySchema } from './prompt.ts';
import { replyReader } from './reply/read-reply.ts';

/** One dimension of one item, as it is put to a model. */
export interface Question {
  dimension: Dimension;
  /** Made when wanted, so that a long job need not hold every prompt. */
  prompt(): string;
  /** An estimate of the prompt's. */
  tokens: number;
  /** Of the prompt and the settings. A reply on record is used again only under the same fingerprint. */
  fingerprint: string;
  ask(provider: Provider, repeat: number, signal: AbortSignal): Promise<Answer>;
}

export interface Answer {
  reply: JudgeReply;
  failure?: CallFailure;
}

export const fingerprintOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

/** Known only when one token is plainly the score: the only one that spells it, or the reply's last word. */
function scoreProbability({ tokens = [] }: ChatReply, score: LevelValue | null): number | undefined {
  const words = tokens.filter(({ token }) => /[\p{L}\d]/u.test(token) && !/^<.*>$/.test(token));
  const spelling = words.filter(({ token }) => score !== null && String(token).trim() === String(score));
  const chosen = spelling.length === 1 || spelling.at(-1) === words.at(-1) ? spelling.at(-1) : undefined;
  return chosen && chosen.logprob <= 0 ? Math.exp(chosen.logprob) : undefined;
}

/** Gives an item's questions, one for each dimension of the rubric. */
export function modelJudge(rubric: Rubric, settings: JudgeSettings): (item: JudgedItem) => Question[] {
  const { model, style, temperature, seed, maxTokens, logprobs } = settings;
  const parts = rubric.dimensions.map((dimension) => ({
    dimension,
    promptFor: prompter(rubric, dimension, settings),
    schema: style === 'reasoning' ? replySchema(dimension) : undefined,
    read: replyReader(dimension),
  }));

  const openings = new Map<string, { fingerprint: string; tokens: number }>();
  function measure(opening: string): { fingerprint: string; tokens: number } {
    if (!openings.has(opening)) {
      const fingerprint = fingerprintOf([opening, model, style, temperature, seed, maxTokens]);
      openings.set(opening, { fingerprint, tokens: estimateTokens(opening) });
    }
    return openings.get(opening)!;
  }

  return (item) =>
    parts.map(({ dimension, promptFor, schema, read }) => {
      const [opening, rest] = promptFor(item);
      const prompt = (): string => promptFor(item).join('');
      async function ask(provider: Provider, repeat: number, signal: AbortSignal): Promise<Answer> {
        const messages = [{ role: 'user' as const, content: prompt() }];
        const ownSeed = seed === undefined ? seed : seed + repeat - 1;
        const chat = await provider.chat(
          { model, messages, temperature, maxTokens, schema, logprobs, seed: ownSeed },
          signal,
        );
        const { text, thinking, failure, inputTokens, outputTokens, latencyMs, attempts } = chat;
        const { outcome, score } = read(chat);
        const probability = scoreProbability(chat, score);
        return {
          reply: {
            outcome,
            score,
            reply: text,
            thinking,
            error: failure?.message,
            probability,
            provider: chat.provider,
            inputTokens,
            outputTokens,
            latencyMs,
            attempts,
          },
          failure,
        };
      }
      const known = measure(opening);
      const fingerprint = fingerprintOf([known.fingerprint, rest]);
      return { dimension, prompt, tokens: known.tokens + estimateTokens(rest), fingerprint, ask };
    });
}
