import { z } from 'zod';
import { conflict, UserError } from '../domain/errors.ts';
import { clip } from '../domain/excerpt.ts';
import { nameKey } from '../domain/names.ts';
import { maskText } from '../domain/personal-data.ts';
import type { Actor } from '../platform/database/context.ts';
import { askForJson } from '../platform/models/ask-for-json.ts';
import { connectionEndpoint } from '../platform/models/connections.ts';
import { createProvider } from '../platform/models/provider.ts';
import { DISCOVERY_LIMITS, type ProposedGroup } from './api/types.ts';
import { modesOf, notesFor } from './board.ts';
import { listNotes } from './store/notes.ts';

const INSTRUCTIONS = `People read the outputs of an AI system, and wrote notes on what went wrong. Group the notes into failure modes. A failure mode is one specific kind of fault, which a reader could mark as present or absent. Put a note in one of the existing modes where it fits, under that very name. Otherwise make a new mode, with a name of a few words and a one-sentence definition that quotes no note, in the language of the notes. Leave out a note that reports no fault.

Answer with JSON alone: {"groups": [{"name": "the mode", "definition": "one sentence", "notes": [the numbers of its notes]}]}`;

const replySchema = z.object({
  groups: z.array(
    z.object({ name: z.string(), definition: z.string().default(''), notes: z.array(z.coerce.number()) }),
  ),
});

/** Small local models have small contexts. Asking again takes up the rest. */
const MOST_NOTES = 40;
const LONGEST_TEXT = 400;

/** The model gets the notes and their quotes, masked, and neither names nor items. */
export async function proposeGroups(
  actor: Actor,
  { connection, model }: { connection: string; model: string },
): Promise<{ groups: ProposedGroup[]; left: number }> {
  const all = listNotes(actor.db, actor.project.id);
  const modes = modesOf(actor, all);
  const ungrouped = notesFor(actor, all).filter(({ mode }) => mode === null);
  // The newest, since notes that fit nowhere pile up at the other end.
  const notes = ungrouped.slice(-MOST_NOTES);
  if (notes.length === 0)
    throw conflict('Every note is already in a mode.', 'Todas as anotações já estão em um tipo de falha.');
  const shown = (text: string | null | undefined): string | undefined =>
    text ? clip(maskText(text), LONGEST_TEXT) : undefined;
  const data = {
    existingModes: modes.map(({ key, name, description }) => ({
      name,
      definition: shown(description),
      example: shown(all.find(({ mode }) => mode === key)?.text),
    })),
    notes: notes.map(({ text, quote }, index) => ({ number: index + 1, note: shown(text), about: shown(quote) })),
  };
  const provider = await createProvider(connectionEndpoint(actor.db, connection));
  const reply = await askForJson(provider, { model }, INSTRUCTIONS, data, replySchema);

  const groups = new Map<string, ProposedGroup>();
  const unplaced = new Set(notes);
  for (const { name: given, definition, notes: numbers } of reply?.groups ?? []) {
    const name = clip(given.trim(), DISCOVERY_LIMITS.name / 2);
    const own = numbers.flatMap((number) =>
      name && unplaced.delete(notes[number - 1]!) ? notes[number - 1]!.key : [],
    );
    const known = modes.find((mode) => nameKey(mode.name) === nameKey(given));
    const wording = known ?? { name, description: clip(definition.trim(), DISCOVERY_LIMITS.description / 2) };
    if (own.length > 0 && !groups.get(nameKey(given))?.notes.push(...own))
      groups.set(nameKey(given), {
        mode: known?.key ?? null,
        name: wording.name,
        description: wording.description,
        notes: own,
      });
  }
  if (groups.size > 0) return { groups: [...groups.values()], left: ungrouped.length - notes.length };
  throw new UserError('provider', {
    en: `${model} proposed no group that can be used. Try again, or group the notes by hand.`,
    pt: `${model} não propôs nenhum grupo aproveitável. Tente de novo ou agrupe as anotações à mão.`,
  });
}
