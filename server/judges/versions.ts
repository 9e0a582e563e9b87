import { badInput, conflict, notFound } from '../domain/errors.ts';
import { nameKey } from '../domain/names.ts';
import type { User } from '../domain/roles.ts';
import type { LevelValue, Rubric } from '../domain/rubric.ts';
import { scaleOf } from '../domain/scale.ts';
import type { InProject } from '../platform/database/context.ts';
import { itemNumber } from '../projects/store/items.ts';
import { ensureRater, listRaters, type StoredRater } from '../projects/store/raters.ts';
import { currentRubric } from '../projects/store/rubrics.ts';
import type { JudgeSettings } from './api/judge-settings.ts';
import type { JudgeConfig, ScoreMap } from './api/judge-version.ts';
import { rollBackTarget } from './in-use.ts';
import { checkTemplate } from './prompt.ts';
import {
  insertVersion,
  listVersions,
  restorePreviousVersion,
  type StoredVersion,
  setCurrentVersion,
} from './store/versions.ts';

export interface VersionDraft {
  /** A new name starts a judge; an existing one gets its next version. */
  judge: string;
  config: JudgeConfig;
  /** By rater name: a panel's members, or the one judge that a map converts. */
  sources?: string[];
  /** Items that it learned from, besides those of its examples. Its ratings of them are marked dev. */
  devItems?: string[];
  note?: string | undefined;
  /** Whether it is put in use at once. */
  current: boolean;
}

export function versionOf({ db, project }: InProject, id: number): StoredVersion {
  const version = listVersions(db, project.id).find((each) => each.id === id);
  if (!version) throw notFound('There is no such judge in this project.', 'Não existe esse juiz neste projeto.');
  return version;
}

export function refuseRetired(version: StoredVersion | undefined): void {
  if (!version?.retired) return;
  throw conflict(
    `The judge "${version.judge}" is retired. Bring it back on the Judges page first.`,
    `O juiz "${version.judge}" foi desativado. Reative-o primeiro na página Juízes.`,
  );
}

export function checkNameIsFree({ db, project }: InProject, name: string, ownId?: number): void {
  const other = listVersions(db, project.id).find(
    ({ judge, judgeId }) => judgeId !== ownId && nameKey(judge) === nameKey(name),
  );
  if (!other) return;
  throw conflict(
    `There is already a ${other.retired ? 'retired ' : ''}judge "${other.judge}". Choose another name.`,
    `Já existe o juiz "${other.judge}"${other.retired ? ', que foi desativado' : ''}. Escolha outro nome.`,
  );
}

/** The name under which a version's scores appear, which none of the `others` may have. */
export function raterName(judge: string, number: number, others: StoredRater[]): string {
  const name = `${judge} v${number}`;
  if (!others.some((rater) => rater.kind === 'judge' && nameKey(rater.name) === nameKey(name))) return name;
  throw conflict(
    `An imported judge is already called "${name}". Choose another name.`,
    `Já existe um juiz importado chamado "${name}". Escolha outro nome.`,
  );
}

function isOnScale(rubric: Rubric, dimensionId: string, value: LevelValue): boolean {
  const dimension = rubric.dimensions.find(({ id }) => id === dimensionId);
  return dimension !== undefined && scaleOf(dimension).pointOf(value, true) !== null;
}

/** The settings without what was learned for a dimension or a level that the rubric lacks. */
export function fitToRubric({ tuned, ...settings }: JudgeSettings, rubric: Rubric): JudgeSettings {
  const kept = tuned?.filter(({ dimension }) => rubric.dimensions.some(({ id }) => id === dimension));
  const examples = settings.examples.filter(({ dimension, score }) => isOnScale(rubric, dimension, score));
  return { ...settings, examples, ...(kept?.length && { tuned: kept }) };
}

function checkConfig(config: JudgeConfig, sources: number, rubric: Rubric): void {
  if (config.kind === 'model' && config.settings.prompt !== undefined) checkTemplate(config.settings.prompt);
  if (config.kind === 'panel' && sources < 2) {
    throw badInput('A panel needs two or more judges.', 'Um painel precisa de dois ou mais juízes.');
  }
  if (config.kind === 'map' && sources !== 1) {
    throw badInput('A map converts the scores of one judge.', 'Um mapa converte as notas de um só juiz.');
  }
  checkScores(
    config.kind === 'model' ? config.settings.examples : [],
    config.kind === 'map' ? config.maps : [],
    rubric,
  );
}

export function checkScores(examples: JudgeSettings['examples'], maps: ScoreMap[], rubric: Rubric): void {
  const scores = [
    ...examples,
    ...maps.flatMap(({ dimension, steps }) => steps.map(({ to }) => ({ dimension, score: to }))),
  ];
  const stray = scores.find(({ dimension, score }) => !isOnScale(rubric, dimension, score));
  if (stray) {
    throw badInput(
      `${stray.score} is not a score of "${stray.dimension}" in the current rubric.`,
      `${stray.score} não é uma nota de "${stray.dimension}" na rubrica atual.`,
    );
  }
}

function judgeNamed(judges: StoredRater[], name: string): StoredRater {
  const found = judges.find((rater) => nameKey(rater.name) === nameKey(name));
  if (!found) throw notFound(`There is no judge "${name}".`, `Não existe o juiz "${name}".`);
  return found;
}

/** Records a version on the project's current rubric. It has no scores until a job gives them. */
export function addVersion({ db, project, user }: InProject & { user?: User }, draft: VersionDraft): StoredVersion {
  return db.write(() => {
    const { config } = draft;
    const { rubric, version: rubricVersion } = currentRubric(db, project.id);
    const judges = listRaters(db, project.id).filter(({ kind }) => kind === 'judge');
    const sources = [...new Set(draft.sources?.map((name) => judgeNamed(judges, name)))];
    checkConfig(config, sources.length, rubric);

    const versions = listVersions(db, project.id);
    const earlier = versions.findLast(({ judge }) => nameKey(judge) === nameKey(draft.judge));
    refuseRetired(earlier);
    for (const { id } of sources) refuseRetired(versions.find(({ raterId }) => raterId === id));
    const judge = earlier?.judge ?? draft.judge.trim();
    const number = (earlier?.number ?? 0) + 1;
    const name = raterName(judge, number, judges);
    const model = config.kind === 'model' ? config.settings.model : config.kind === 'map' && sources[0]!.model;
    const examples = config.kind === 'model' ? config.settings.examples : [];
    const learnedFrom = [...(draft.devItems ?? []), ...examples.flatMap(({ item }) => item ?? [])];
    const id = insertVersion(db, project.id, {
      judge,
      number,
      raterId: ensureRater(db, project.id, { kind: 'judge', name, ...(model && { model }) }),
      rubricVersion,
      config,
      sourceIds: sources.map((source) => source.id),
      devItemIds: learnedFrom.flatMap((key) => itemNumber(db, project.id, key) ?? []),
      note: draft.note?.trim() || undefined,
      userId: user?.id,
    });
    if (draft.current) makeCurrent({ db, project }, id);
    return versionOf({ db, project }, id);
  });
}

/** Whether recording this draft would only repeat the version. */
export function repeats(inProject: InProject, draft: VersionDraft, version: StoredVersion): boolean {
  return (
    !version.retired &&
    nameKey(version.judge) === nameKey(draft.judge) &&
    version.rubricVersion === currentRubric(inProject.db, inProject.project.id).version &&
    JSON.stringify([version.config, version.sources.map(nameKey)]) ===
      JSON.stringify([draft.config, (draft.sources ?? []).map(nameKey)])
  );
}

/** Every version keeps its scores. */
export function makeCurrent(inProject: InProject, id: number): void {
  const { judgeId, number } = versionOf(inProject, id);
  setCurrentVersion(inProject.db, inProject.project.id, judgeId, number);
}

/** It names the version to leave, so that asking twice goes back only one step. */
export function rollBack(inProject: InProject, id: number): void {
  const { db, project } = inProject;
  db.write(() => {
    const version = versionOf(inProject, id);
    const { rater, current, judgeId } = version;
    if (!current) throw conflict(`${rater} is no longer in use.`, `${rater} não está mais em uso.`);
    if (rollBackTarget(listVersions(db, project.id), version) === undefined) {
      throw conflict(`No other version was in use before ${rater}.`, `Nenhuma versão esteve em uso antes de ${rater}.`);
    }
    restorePreviousVersion(db, project.id, judgeId);
  });
}
