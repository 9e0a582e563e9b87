import type { Item } from '../../domain/item.ts';
import { exampleTexts, isInstruction, resultsOf, transcriptOf } from '../../domain/trace.ts';

/** An item as a worked example. Of a trace with a noted message: that message's turn so far, after what prompted it. */
export function excerptFor(item: Item, message: number | null): ReturnType<typeof exampleTexts> {
  const { messages, context } = item;
  const noted = message === null ? undefined : messages?.[message - 1];
  if (!messages || !noted || isInstruction(noted)) return exampleTexts(item);
  const isUser = ({ role }: typeof noted): boolean => role === 'user';
  // A note on the user's words is about the reply to them.
  const reply = isUser(noted)
    ? messages.findIndex((one, index) => index >= message! && one.role === 'assistant')
    : message! - 1;
  if (reply < 0) return exampleTexts(item);
  const results = resultsOf(messages);
  const end = Math.max(reply, ...(messages[reply]!.tool_calls ?? []).map((call) => results.get(call) ?? 0));
  const asked = messages.slice(0, reply).findLastIndex(isUser);
  const earlier = messages.slice(0, asked + 1).filter((one) => !isInstruction(one));
  // The note may be about what a tool returned in an earlier turn.
  const hasEvidence = earlier.some(({ role, passages }) => role === 'tool' || passages);
  return {
    input: hasEvidence ? transcriptOf(earlier) : (messages[asked]?.content ?? undefined),
    context,
    response: transcriptOf(messages.slice(asked + 1, end + 1).filter((one) => !isInstruction(one))),
  };
}
