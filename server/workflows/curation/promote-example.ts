import type { Subject } from '../../domain/api/adjudication.ts';
import { conflict } from '../../domain/errors.ts';
import type { Language } from '../../domain/language.ts';
import type { Level, LevelValue, WorkedExample } from '../../domain/rubric.ts';
import { printable } from '../../files/place.ts';
import type { Actor } from '../context.ts';
import { openDispute } from './adjudication.ts';
import { publishRubric } from './rubric-versions.ts';

/** The decision's reason becomes the example's `why`. If the item is an example of another level, it moves. */
export function promoteExample(actor: Actor, subject: Subject, language: Language): number {
  return actor.db.write(() => {
    const { table, rubric, version, dimension, decisions } = openDispute(actor, subject);
    const { id, input, context, response } = table.items[0]!;
    const { value = null, reason } = decisions[0] ?? {};
    if (value === null) {
      throw conflict(
        'Decide on a level for this item, with a reason, before making it a worked example.',
        'Decida o nível deste item, com um motivo, antes de torná-lo um exemplo comentado.',
      );
    }
    if (response === undefined) {
      throw conflict(
        'This item has no response to show. Import its text first.',
        'Este item não tem resposta para mostrar. Importe o texto antes.',
      );
    }
    dimension.levels = withExample(dimension.levels, value, {
      input,
      context,
      response,
      why: reason ?? undefined,
      item: id,
    });
    const note = {
      en: `Item ${printable(id)} as a worked example`,
      pt: `Item ${printable(id)} como exemplo comentado`,
    };
    return publishRubric(actor, { rubric, basedOn: version, note: note[language] });
  });
}

function withExample(levels: Level[], value: LevelValue, example: WorkedExample): Level[] {
  const isTarget = (level: Level): boolean => String(level.value) === String(value);
  // Only an interval scale can lack the level: it gains an anchor.
  const all = levels.some(isTarget)
    ? levels
    : [...levels, { value, aliases: [], examples: [] }].sort((a, b) => Number(a.value) - Number(b.value));
  return all.map((level) => {
    const others = level.examples.filter(({ item }) => item !== example.item);
    const place = level.examples.findIndex(({ item }) => item === example.item);
    return {
      ...level,
      examples: isTarget(level) ? others.toSpliced(place < 0 ? others.length : place, 0, example) : others,
    };
  });
}
