import type { RubricChoice } from '../domain/api/projects.ts';
import { badInput } from '../domain/errors.ts';
import { type Language, languageOf } from '../domain/language.ts';
import type { Rubric } from '../domain/rubric.ts';
import { dimensionName } from '../domain/scale.ts';
import { loadShippedRubric, parseRubric, SHIPPED_RUBRICS } from '../files/rubric.ts';

export async function rubricChoices(language: Language): Promise<RubricChoice[]> {
  const choices: RubricChoice[] = [];
  for (const name of SHIPPED_RUBRICS) {
    const { rubric } = (await loadShippedRubric(name))!;
    if (languageOf(rubric.language) !== language) continue;
    choices.push({ name, title: rubric.title ?? name, dimensions: rubric.dimensions.map(dimensionName) });
  }
  return choices;
}

export async function chosenRubric(shipped?: string, file?: { name: string; bytes: Uint8Array }): Promise<Rubric> {
  const read = file ? parseRubric(file.bytes, file.name) : await loadShippedRubric(shipped ?? '');
  if (read) return read.rubric;
  throw badInput('Choose one of the rubrics, or a rubric file.', 'Escolha uma das rubricas ou um arquivo de rubrica.');
}
