import { idFromName } from '../domain/dimension-ids.ts';
import { notFound } from '../domain/errors.ts';
import { type Language, LOCALES, languageOf } from '../domain/language.ts';
import type { Dimension, Rubric, WorkedExample } from '../domain/rubric.ts';
import type { Actor } from '../platform/database/context.ts';
import { lacksRubric } from '../projects/no-rubric.ts';
import { projectCounts } from '../projects/projects.ts';
import { exampleScreen } from '../projects/removed-texts.ts';
import { publishRubric } from '../projects/rubric-versions.ts';
import { readItem } from '../projects/store/items.ts';
import { currentRubric } from '../projects/store/rubrics.ts';
import { usedDimensions } from '../projects/store/used-dimensions.ts';
import { excerptFor } from './analysis/excerpts.ts';
import type { Mode } from './api/types.ts';
import { modesOf, notesFor } from './board.ts';
import { setDimension } from './store/modes.ts';
import { listNotes, listRead } from './store/notes.ts';
import { DIMENSION_TEXT } from './wording/dimension.ts';

/** Every prompt of a judge repeats the examples, and one that was cut could teach the wrong thing. */
const LONGEST_EXAMPLE = 6000;
const MOST_CONSIDERED = 100;
const EXAMPLES = { fail: 2, pass: 1 };

interface Candidate {
  itemId: number;
  message: number | null;
  text: string;
}

/** The shortest, each from another item. */
function examplesFrom(actor: Actor, candidates: Candidate[], most: number): WorkedExample[] {
  const screen = exampleScreen(actor);
  const lengthOf = ({ input, context, response }: WorkedExample): number => [input, context, response].join('').length;
  const examples = candidates.slice(0, MOST_CONSIDERED).flatMap(({ itemId, message, text }) => {
    const item = readItem(actor.db, itemId)!;
    const { response, ...given } = excerptFor(item, message);
    return (response && screen({ ...given, response, why: text, item: item.id })) || [];
  });
  return examples
    .filter((example) => lengthOf(example) <= LONGEST_EXAMPLE)
    .sort((a, b) => lengthOf(a) - lengthOf(b))
    .filter(({ item }, index, sorted) => sorted.findIndex((other) => other.item === item) === index)
    .slice(0, most);
}

function draft(
  actor: Actor,
  key: string,
  asked: Language,
): { mode: Mode; rubric: Rubric; version: number; dimension: Dimension } {
  const { db, project } = actor;
  const notes = listNotes(db, project.id);
  const mode = modesOf(actor, notes).find((one) => one.key === key);
  if (!mode)
    throw notFound('This failure mode is no longer on the board.', 'Este tipo de falha não está mais no quadro.');
  const { rubric: current, version } = currentRubric(db, project.id);
  const rubric = lacksRubric(actor) ? { name: project.slug, language: LOCALES[asked], dimensions: [] } : current;
  const text = DIMENSION_TEXT[rubric.language ? languageOf(rubric.language) : asked];

  const noted = new Set(notes.map(({ itemId }) => itemId));
  const fine = listRead(db, project.id).flatMap(({ itemId }) =>
    noted.has(itemId) ? [] : { itemId, message: null, text: text.fine },
  );
  const failing = notesFor(actor, notes).filter((note) => note.mode === key);
  const level = (
    value: 'fail' | 'pass',
    description: string,
    candidates: Candidate[],
  ): Dimension['levels'][number] => ({
    ...{ value, label: text[value], description, aliases: [] },
    examples: examplesFrom(actor, candidates, EXAMPLES[value]),
  });
  // An id that was dropped from the rubric would bring its old scores back.
  const taken = [...rubric.dimensions.map(({ id }) => id), ...usedDimensions(db, project.id)];
  const dimension: Dimension = {
    id: idFromName(mode.name, taken) || idFromName('failure', taken),
    name: mode.name,
    scale: 'ordinal',
    question: text.question(mode.name),
    criteria: [],
    pass: 'pass',
    levels: [
      level('fail', mode.description || text.present(mode.name), failing),
      level('pass', text.absent(mode.name), fine),
    ],
  };
  return { mode, rubric, version, dimension };
}

/** `scored` says that people have scored the rubric as it is. */
export function draftDimension(
  actor: Actor,
  key: string,
  language: Language,
): { dimension: Dimension; scored: boolean } {
  return actor.db.read(() => ({
    dimension: draft(actor, key, language).dimension,
    scored: projectCounts(actor).reviewers > 0,
  }));
}

/** A mode that is already a dimension stays as it is, so sending twice is safe. */
export function publishDimension(
  actor: Actor,
  { mode: key, question, ...levels }: { mode: string; question: string; fail: string; pass: string },
  language: Language,
): number {
  const { db, project } = actor;
  return db.write(() => {
    const { mode, rubric, version, dimension } = draft(actor, key, language);
    if (mode.dimension !== null) return version;
    dimension.question = question || undefined;
    for (const level of dimension.levels) level.description = levels[level.value as 'fail' | 'pass'] || undefined;
    setDimension(db, project.id, key, dimension.id);
    return publishRubric(actor, {
      rubric: { ...rubric, dimensions: [...rubric.dimensions, dimension] },
      basedOn: version,
      note: DIMENSION_TEXT[language].note(mode.name),
    });
  });
}
