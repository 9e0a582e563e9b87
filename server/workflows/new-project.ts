import type { RubricChoice } from '../domain/api/projects.ts';
import { badInput } from '../domain/errors.ts';
import { type Language, languageOf } from '../domain/language.ts';
import type { Project } from '../domain/project.ts';
import type { User } from '../domain/roles.ts';
import type { Rubric } from '../domain/rubric.ts';
import { dimensionName } from '../domain/scale.ts';
import { loadShippedRubric, parseRubric, SHIPPED_RUBRICS } from '../files/rubric.ts';
import type { Db } from './context.ts';
import { createProject } from './projects.ts';
import { STARTER, saveRubricChoice } from './transfer/import-rubric.ts';

type RubricFile = { name: string; bytes: Uint8Array };

interface NewProject {
  name: string;
  shipped?: string | undefined;
  /** The rubric is left for the first import to work out. */
  fromRatings?: boolean | undefined;
}

export async function rubricChoices(language: Language): Promise<RubricChoice[]> {
  const choices: RubricChoice[] = [];
  for (const name of SHIPPED_RUBRICS) {
    const { rubric } = (await loadShippedRubric(name))!;
    if (languageOf(rubric.language) !== language) continue;
    choices.push({ name, title: rubric.title ?? name, dimensions: rubric.dimensions.map(dimensionName) });
  }
  return choices;
}

export async function startProject(db: Db, user: User, wanted: NewProject, file?: RubricFile): Promise<Project> {
  if (!wanted.fromRatings) return createProject(db, wanted.name, await chosenRubric(wanted.shipped, file), user);
  return db.write(() => {
    const project = createProject(db, wanted.name, STARTER, user);
    saveRubricChoice({ db, project }, { rubric: STARTER, version: 1, guessed: true, rewrites: false, notes: [] }, true);
    return project;
  });
}

async function chosenRubric(shipped?: string, file?: RubricFile): Promise<Rubric> {
  const read = file ? parseRubric(file.bytes, file.name) : await loadShippedRubric(shipped ?? '');
  if (read) return read.rubric;
  throw badInput('Choose one of the rubrics, or a rubric file.', 'Escolha uma das rubricas ou um arquivo de rubrica.');
}
