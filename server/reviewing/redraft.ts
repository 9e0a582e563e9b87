import { z } from 'zod';
import { UserError } from '../domain/errors.ts';
import type { Dimension, Rubric } from '../domain/rubric.ts';
import { askForJson } from '../platform/models/ask-for-json.ts';
import type { Provider } from '../platform/models/chat.ts';

const instructions = (
  brief: string,
): string => `You edit a scoring rubric. ${brief} State general rules, and do not quote or mention the cases. Keep each level's meaning, keep each description under 80 words, and write in the language of the rubric.

Answer with JSON alone, listing only the levels that you change: {"levels": [{"value": "the level's value", "description": "its new description"}]}`;

const draftSchema = z.object({
  levels: z.array(z.object({ value: z.coerce.string(), description: z.string().trim().min(1).max(3000) })),
});

/** Asks a model for clearer descriptions of a dimension's levels. Nothing but descriptions can change. */
export async function redraft(
  provider: Provider,
  settings: { model: string; maxTokens?: number },
  rubric: Rubric,
  dimension: Dimension,
  /** `brief` says who disagreed on the cases, and what the new wording is to achieve. */
  { brief, cases }: { brief: string; cases: object[] },
): Promise<Dimension> {
  const data = {
    task: rubric.task,
    question: dimension.question ?? dimension.name,
    criteria: dimension.criteria,
    levels: dimension.levels.map(({ value, label, description }) => ({ value, label, description })),
    cases,
  };
  const draft = await askForJson(provider, settings, instructions(brief), data, draftSchema);
  if (!draft) {
    throw new UserError('provider', {
      en: `${settings.model} did not answer with a draft that can be read. Try again, or edit the rubric by hand.`,
      pt: `${settings.model} não respondeu com um rascunho legível. Tente de novo ou edite a rubrica à mão.`,
    });
  }
  const drafted = new Map(draft.levels.map(({ value, description }) => [value, description]));
  const levels = dimension.levels.map((level) => ({
    ...level,
    description: drafted.get(String(level.value)) ?? level.description,
  }));
  return { ...dimension, levels };
}
