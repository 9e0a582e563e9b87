import { isFailure, resultsOf } from '../../domain/trace.ts';
import { findTrace } from '../../platform/formats/chat/find-trace.ts';
import type { JsonObject } from '../../platform/formats/json.ts';
import type { RunResponse } from '../api/gate.ts';
import { RESPONSE_ROLES } from './roles.ts';

/** A record whose conversation has given way to the fields that checks read. Fields of its own come first. */
export function withTrace(record: JsonObject): { values: JsonObject; messages?: RunResponse['messages'] } {
  const roleOf = (key: string): string | undefined => RESPONSE_ROLES.of(key)?.role;
  const given = Object.entries(record);
  const inputs = given.filter(([key]) => roleOf(key) === 'input');
  // A chat that stops at the user's words, beside a response, is the case's own input. Its calls are not the system's.
  const isAnswered = given.some(([key]) => roleOf(key) === 'response');
  const isQuestion = ([key, value]: [string, unknown]): boolean =>
    isAnswered && roleOf(key) === 'input' && Array.isArray(value) && value.at(-1)?.role === 'user';
  const found = findTrace(Object.fromEntries(given.filter((entry) => !isQuestion(entry))));
  if (!found?.messages.some(({ role }) => role === 'assistant')) return { values: record };
  const messages = found.messages.slice((found.scoredFrom ?? 1) - 1);
  const results = resultsOf(messages);
  const calls = messages.flatMap(({ tool_calls: made = [] }) =>
    made.map((call) => {
      const result = messages[results.get(call) ?? -1];
      return { ...call.function, result: result?.content, error: result && isFailure(result) };
    }),
  );
  const sources = messages.flatMap(({ passages = [] }) => passages.flatMap(({ source }) => source ?? []));
  const has = (role: string): boolean => Object.keys(found.rest).some((key) => roleOf(key) === role);
  const values = {
    ...Object.fromEntries(inputs),
    ...found.rest,
    ...(!has('response') && {
      response: messages.findLast(({ role, content }) => role === 'assistant' && content)?.content ?? '',
    }),
    ...(!has('toolCalls') && { toolCalls: calls }),
    ...(!has('retrieved') && sources.length > 0 && { retrieved: sources }),
    ...(roleOf(found.key) === 'steps' && { steps: [record[found.key]].flat().length }),
  };
  return { values, messages };
}
