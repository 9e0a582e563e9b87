import { badInput, conflict } from '../../domain/errors.ts';
import type { Message } from '../../domain/language.ts';
import type { RubricVersion } from '../../domain/project.ts';
import type { Rubric } from '../../domain/rubric.ts';
import { diffRubrics } from '../../domain/rubric-diff.ts';
import { scaleOf } from '../../domain/scale.ts';
import { readSettings, writeSettings } from '../../store/projects.ts';
import { listRaters } from '../../store/raters.ts';
import { currentRubric, listRubrics } from '../../store/rubrics.ts';
import { hasOwnRatings, rewriteRubric, type UsedValue, usedValues } from '../../store/transfer/guessed-rubric.ts';
import { listImports } from '../../store/transfer/imports.ts';
import type { InProject } from '../context.ts';
import { widened } from './widen-rubric.ts';

/** The rubric under which a file is read and stored. */
export interface RubricChoice extends RubricVersion {
  /** Nobody chose it, so later imports may still shape it. */
  guessed: boolean;
  /** It takes the place of a guessed one. */
  rewrites: boolean;
  notes: Message[];
}

interface Question {
  /** Absent when the project is new. */
  target: InProject | undefined;
  given: Rubric | undefined;
  /** The number of the import that this one supersedes. */
  replace: number | undefined;
  /** The rubric that the files suggest, which has no dimensions if they hold no ratings. */
  infer: () => Promise<{ rubric: Rubric; byPeople: boolean }>;
}

export const STARTER: Rubric = {
  name: 'starter',
  dimensions: [
    {
      id: 'quality',
      scale: 'ordinal',
      criteria: [],
      pass: 'pass',
      levels: ['fail', 'pass'].map((value) => ({ value, aliases: [], examples: [] })),
    },
  ],
};

const NOTES = {
  starter: {
    en: 'No rubric was given, so the project starts with one pass-or-fail question. Ratings that you import next set the real scale; so do --rubric and the Rubric page.',
    pt: 'Nenhuma rubrica foi indicada, então o projeto começa com uma pergunta de aprovado ou reprovado. As próximas avaliações importadas definem a escala real, assim como --rubric e a página Rubrica.',
  },
  follows: {
    en: "The project's rubric was only a guess, and now follows these ratings.",
    pt: 'A rubrica do projeto era só uma suposição e agora acompanha estas avaliações.',
  },
  adopted: {
    en: 'The rubric that you gave replaces the one that Banca had guessed for this project.',
    pt: 'A rubrica indicada substitui a que o Banca havia suposto para este projeto.',
  },
};

const isSame = (a: Rubric, b: Rubric): boolean => diffRubrics(a, b).length === 0;

function isGuessed({ db, project }: InProject): boolean {
  const { guessedRubric } = readSettings(db, project.id, 'import', { guessedRubric: false });
  return guessedRubric && currentRubric(db, project.id).version === 1 && !hasOwnRatings(db, project.id);
}

export function fitsRubric(rubric: Rubric, { dimension: id, value }: UsedValue): boolean {
  const dimension = rubric.dimensions.find((candidate) => candidate.id === id);
  return dimension !== undefined && (value === null || scaleOf(dimension).pointOf(value, true) !== null);
}

/** A rubric that somebody chose or scored with is never changed by an import. */
export async function chooseRubric({ target, given, replace, infer }: Question): Promise<RubricChoice> {
  const first = { version: 1, guessed: !given, rewrites: false, notes: [] };
  if (!target) {
    const rubric = given ?? (await infer()).rubric;
    return rubric.dimensions.length > 0 ? { ...first, rubric } : { ...first, rubric: STARTER, notes: [NOTES.starter] };
  }
  const { db, project } = target;
  const versions = listRubrics(db, project.id);
  if (!isGuessed(target)) return chosenVersion(versions, given, project.name);

  const current = versions[0]!.rubric;
  const staying = listImports(db, project.id).filter(
    ({ id, state, ratings }) => state === 'active' && ratings > 0 && id !== replace,
  );
  const used = usedValues(
    db,
    staying.map(({ batchId }) => batchId),
  );
  if (given) {
    const misfit = used.find((value) => !fitsRubric(given, value));
    if (!misfit)
      return { ...first, rubric: given, rewrites: true, notes: isSame(current, given) ? [] : [NOTES.adopted] };
    const score = JSON.stringify(misfit.value);
    const dimension = JSON.stringify(misfit.dimension);
    throw badInput(
      `The project holds the score ${score} on the dimension ${dimension}, which this rubric does not have. Undo the earlier imports and bring them again with this rubric, or leave --rubric out.`,
      `O projeto tem a nota ${score} na dimensão ${dimension}, que esta rubrica não prevê. Desfaça as importações anteriores e refaça-as com esta rubrica, ou retire --rubric.`,
    );
  }
  const { rubric: inferred, byPeople } = await infer();
  const peopleSetIt = !byPeople && listRaters(db, project.id).some(({ kind }) => kind === 'human' || kind === 'gold');
  const rubric =
    used.length > 0 || inferred.dimensions.length === 0 ? widened(current, inferred, peopleSetIt) : inferred;
  const rewrites = !isSame(current, rubric);
  return { ...first, rubric, rewrites, notes: rewrites && !isSame(current, STARTER) ? [NOTES.follows] : [] };
}

function chosenVersion(versions: RubricVersion[], given: Rubric | undefined, name: string): RubricChoice {
  const newest = versions.at(-1)!;
  const chosen = given ? versions.findLast(({ rubric }) => isSame(rubric, given)) : newest;
  if (!chosen) {
    throw conflict(
      `This rubric differs from the one that the project "${name}" uses ("${newest.rubric.name}", version ${newest.version}), and an import never changes a project's rubric. Leave --rubric out, save this one as a new version on the Rubric page, or import into a new project.`,
      `Esta rubrica difere da que o projeto "${name}" usa ("${newest.rubric.name}", versão ${newest.version}), e uma importação nunca muda a rubrica de um projeto. Retire --rubric, salve esta como nova versão na página Rubrica ou importe em um projeto novo.`,
    );
  }
  const older = {
    en: `This is version ${chosen.version} of the project's rubric; the newest is ${newest.version}. The ratings are stored under version ${chosen.version}.`,
    pt: `Esta é a versão ${chosen.version} da rubrica do projeto; a mais nova é a ${newest.version}. As avaliações ficam na versão ${chosen.version}.`,
  };
  const notes = chosen === newest ? [] : [older];
  return { rubric: chosen.rubric, version: chosen.version, guessed: false, rewrites: false, notes };
}

/** Part of an import's last commit. */
export function saveRubricChoice(target: InProject, choice: RubricChoice, isNew: boolean): void {
  const { db, project } = target;
  if (choice.rewrites && !isGuessed(target)) {
    throw conflict(
      'Somebody began to use the rubric during the import, so nothing was imported. Import the file again.',
      'Alguém começou a usar a rubrica durante a importação, por isso nada foi importado. Importe o arquivo de novo.',
    );
  }
  if (choice.rewrites) rewriteRubric(db, project.id, choice.version, choice.rubric);
  if (choice.rewrites || isNew) writeSettings(db, project.id, 'import', { guessedRubric: choice.guessed });
}
