import { notFound, UserError } from '../../domain/errors.ts';
import type { WorkedExample } from '../../domain/rubric.ts';
import { itemNumber } from '../../store/items.ts';
import { touchProject } from '../../store/projects.ts';
import { listRubrics } from '../../store/rubrics.ts';
import { deleteItem, wipeErased } from '../../store/transfer/erase.ts';
import { erasedItems, recordErased } from '../../store/transfer/erased.ts';
import { rewriteRubric } from '../../store/transfer/guessed-rubric.ts';
import { partsOf } from '../../store/transfer/history.ts';
import type { InProject } from '../context.ts';
import { inTurn } from './turn.ts';

/** A shorter response, such as "Yes.", can be an example's by chance. */
const TELLING_LENGTH = 40;

/** Erases an item for good, even one whose import was undone. Asking again finishes an erasure that was cut short. */
export function eraseItem(target: InProject, key: string): Promise<void> {
  const { db, project } = target;
  return inTurn(db, () => {
    const itemId = itemNumber(db, project.id, key);
    if (itemId === undefined && !erasedItems(db, project)(key)) {
      throw notFound(`There is no item "${key}".`, `Não existe o item "${key}".`);
    }
    if (itemId !== undefined) {
      db.write(() => {
        dropExamples(target, key, itemId);
        deleteItem(db, itemId);
        recordErased(db, project, key);
        touchProject(db, project.id);
      });
    }
    if (!wiped(target)) {
      throw new UserError('busy', {
        en: 'The item is out of the project, but traces of it are still on the disk: the database is in use, or there is no room to rebuild it. Erase it again in a moment.',
        pt: 'O item saiu do projeto, mas ainda há vestígios dele no disco: o banco de dados está em uso ou falta espaço para reconstruí-lo. Apague-o de novo em instantes.',
      });
    }
  });
}

function wiped({ db }: InProject): boolean {
  try {
    return wipeErased(db);
  } catch (error) {
    if (error instanceof UserError) return false;
    throw error;
  }
}

/** From every version: the examples made from the item, and those that someone copied from it by hand. */
function dropExamples({ db, project }: InProject, key: string, itemId: number): void {
  const contents = partsOf(db, itemId).map(({ content }) => content);
  const isCopy = ({ response, input }: WorkedExample): boolean =>
    contents.some(
      (item) =>
        item.response?.trim() === response.trim() && (response.length >= TELLING_LENGTH || item.input === input),
    );
  for (const { version, rubric } of listRubrics(db, project.id)) {
    let dropped = 0;
    for (const level of rubric.dimensions.flatMap(({ levels }) => levels)) {
      const kept = level.examples.filter((example) =>
        example.item === undefined ? !isCopy(example) : example.item !== key,
      );
      dropped += level.examples.length - kept.length;
      level.examples = kept;
    }
    if (dropped > 0) rewriteRubric(db, project.id, version, rubric);
  }
}
