import type { Item } from '../domain/item.ts';
import { hasPersonalData, maskExample, maskText } from '../domain/personal-data.ts';
import type { WorkedExample } from '../domain/rubric.ts';
import { exampleTexts } from '../domain/trace.ts';
import type { InProject } from '../platform/database/context.ts';
import { erasedItems, markForWiping, type Removal, recordRemoved, wasRemoved } from './store/erase.ts';
import { rewriteRubric } from './store/guessed-rubric.ts';
import { partsOf } from './store/history.ts';
import { itemNumber } from './store/items.ts';
import { listRubrics } from './store/rubrics.ts';

/** A shorter response, such as "Yes.", can be an example's by chance. */
const TELLING_LENGTH = 40;

/** Equal for an item and an example that was copied from it, masked or not. */
function textKey({ input = '', response = '' }: Pick<Item, 'input' | 'response'>): string {
  const answer = maskText(response.trim());
  return JSON.stringify(answer.length >= TELLING_LENGTH ? [answer] : [answer, maskText(input.trim())]);
}

/** Call before the item's texts are erased or masked. */
export function rememberRemoved({ db, project }: InProject, cause: Removal, key: string, itemId: number): void {
  const texts = partsOf(db, itemId).flatMap(({ content }) =>
    content.response ? [content, exampleTexts(content)].map(textKey) : [],
  );
  recordRemoved(db, project, cause, [JSON.stringify(key), ...texts]);
}

/**
 * Gives the example as it may be stored: null if its item was erased, masked if its item was, and otherwise the same
 * object. One that names no item of the project is known by its text.
 */
export function exampleScreen({ db, project }: InProject): (example: WorkedExample) => WorkedExample | null {
  const isErased = erasedItems(db, project);
  return (example) => {
    const { item: key } = example;
    if (key !== undefined && isErased(key)) return null;
    const itemId = key === undefined ? undefined : itemNumber(db, project.id, key);
    const known = itemId === undefined ? textKey(example) : JSON.stringify(key);
    if (itemId === undefined && wasRemoved(db, project, 'erased', known)) return null;
    if (!wasRemoved(db, project, 'masked', known)) return example;
    // A later import may have given the item a text that was left unmasked on purpose.
    const parts = itemId === undefined ? [] : partsOf(db, itemId);
    if (parts.some(({ content }) => exampleTexts(content).response === example.response && hasPersonalData(content)))
      return example;
    const masked = maskExample(example);
    return JSON.stringify(masked) === JSON.stringify(example) ? example : masked;
  };
}

/** Takes what was erased or masked out of every version of the rubric. */
export function screenRubrics(target: InProject): void {
  const { db, project } = target;
  const screen = exampleScreen(target);
  for (const { version, rubric } of listRubrics(db, project.id)) {
    const levels = rubric.dimensions.flatMap((dimension) => dimension.levels);
    if (levels.every(({ examples }) => examples.every((example) => screen(example) === example))) continue;
    for (const level of levels) level.examples = level.examples.flatMap((example) => screen(example) ?? []);
    db.write(() => {
      rewriteRubric(db, project.id, version, rubric);
      markForWiping(db);
    });
  }
}
