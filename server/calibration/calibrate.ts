import { badInput } from '../domain/errors.ts';
import { nameKey } from '../domain/names.ts';
import { deriveScores } from '../judges/derive.ts';
import { devItems, listVersions } from '../judges/store/versions.ts';
import { addVersion, repeats, type VersionDraft } from '../judges/versions.ts';
import type { Actor, InProject } from '../platform/database/context.ts';
import { findJudge, judgeNamed } from './analysis/judged.ts';
import type { DevLessons } from './analysis/mistakes.ts';
import { fitScoreMap } from './analysis/score-map.ts';
import type { Calibrated, CalibrationOverview, JudgeQuery } from './api/index.ts';
import type { Method } from './api/results.ts';
import {
  chooseLessons,
  EXAMPLES_PER_DIMENSION,
  fewShotExamplesFor,
  nothingToLearn,
  requireModel,
} from './few-shot-examples.ts';
import { type CalibrationData, calibrationData, chooseJudge, judgeIn, judgeOf, modelBehind } from './load.ts';
import { insertCalibration, listCalibrations } from './store/calibrations.ts';
import { whyOutdated } from './validation-checks.ts';
import { skippedText } from './wording/validation.ts';

type Design = Required<Pick<VersionDraft, 'config' | 'sources' | 'devItems'>>;

const fitMaps = ({ dimensions, held }: CalibrationData, judge: number): ReturnType<typeof fitScoreMap>[] =>
  dimensions.map((judged) => fitScoreMap(judged, judge, (item) => !held[item]));

/** The ids of the items that a judge may learn from. */
export const learnedIds = (lessons: DevLessons[]): string[] => [...new Set(lessons.flatMap(({ items }) => items))];

/** By their places in the table. */
export const validationItems = ({ dimensions, held }: CalibrationData): number[] => [
  ...new Set(dimensions.flatMap(({ settled }) => [...settled].filter((item) => held[item]))),
];

/** Null while the project has no judge's scores. It holds no figure from validation but those of past checks. */
export function calibrationOverview(inProject: InProject, query: JudgeQuery): CalibrationOverview | null {
  const loadedData = calibrationData(inProject);
  const choice = chooseJudge(loadedData, query);
  if (!choice) return null;
  const judge = findJudge(loadedData.table, choice.judge);
  const fewShotExamples = fewShotExamplesFor(loadedData, judge);
  const model = modelBehind(loadedData, choice.judge);
  const line = nameKey(judgeOf(loadedData, choice.judge));
  const calibrations = listCalibrations(inProject.db, inProject.project.id);
  const own = calibrations.filter(({ versionId }) =>
    loadedData.versions.some(({ id, judge, retired }) => id === versionId && !retired && nameKey(judge) === line),
  );
  return {
    ...choice,
    dev: learnedIds(fewShotExamples).length,
    validation: validationItems(loadedData).length,
    dimensions: fitMaps(loadedData, judge).map(({ fit }, index) => {
      const { confusions } = fewShotExamples[index]!;
      const first = confusions[0]?.[0];
      const commonest = first ? { people: first.people, judge: first.judge, items: confusions[0]!.length } : null;
      return { id: fit.dimension, canMap: !fit.skipped, mistakes: confusions.flat().length, commonest };
    }),
    model: model ? { name: model.rater, rubricVersion: model.rubricVersion } : null,
    calibrations: own.map((stored) => {
      const { checks: _checks, fingerprint: _fingerprint, ...shown } = stored;
      return { ...shown, outdated: whyOutdated(loadedData, stored) };
    }),
    looks: calibrations.reduce((all, { checks }) => all + checks, 0),
  };
}

function mapDesign(loadedData: CalibrationData, judge: string): Design {
  const fitted = fitMaps(loadedData, judgeNamed(loadedData.table, judge));
  const maps = fitted.flatMap(({ fit: { dimension, steps, skipped } }) => (skipped ? [] : { dimension, steps }));
  if (maps.length === 0) {
    throw badInput(
      fitted.map(({ fit }) => skippedText(fit, 'en')).join(' '),
      fitted.map(({ fit }) => skippedText(fit, 'pt')).join(' '),
    );
  }
  const learnedFrom = fitted.flatMap((one) => one.learnedFrom.map((item) => loadedData.table.items[item]!.id));
  return { config: { kind: 'map', maps }, sources: [judge], devItems: learnedFrom };
}

/** Copies a model judge's version onto the current rubric, with more examples if asked. */
function promptDesign(inProject: InProject, loadedData: CalibrationData, judge: string, withExamples: boolean): Design {
  const { id, config, rater, rubricVersion } = requireModel(loadedData, judge);
  const fewShotExamples = fewShotExamplesFor(loadedData, judgeNamed(loadedData.table, rater));
  const known = config.settings.examples;
  const added = (withExamples ? loadedData.rubric.dimensions : [])
    .flatMap((dimension, index) =>
      chooseLessons(inProject, dimension.id, fewShotExamples[index]!, EXAMPLES_PER_DIMENSION, known),
    )
    .map(({ judgeGave: _judgeGave, ...example }) => example);
  if (withExamples && added.length === 0) throw nothingToLearn();
  if (!withExamples && rubricVersion === loadedData.version) {
    throw badInput(`${rater} already uses the current rubric.`, `${rater} já usa a rubrica atual.`);
  }
  return {
    config: { ...config, settings: { ...config.settings, examples: [...known, ...added] } },
    sources: [],
    devItems: [...devItems(inProject.db, id), ...fewShotExamples.flatMap(({ items }) => items)],
  };
}

/** Makes a new version unless an equal one exists. A person decides whether to put it in use. */
export async function calibrate(
  actor: Actor,
  { judge, method }: { judge: string; method: Method },
): Promise<Calibrated> {
  const { db, project } = actor;
  const loadedData = calibrationData(actor);
  const { raterId } = judgeIn(actor, loadedData, judge);
  const design =
    method === 'map' ? mapDesign(loadedData, judge) : promptDesign(actor, loadedData, judge, method === 'examples');
  const draft = {
    ...design,
    devItems: [...new Set(design.devItems)],
    judge: judgeOf(loadedData, judge),
    current: false,
  };
  const { version, isNew } = db.write(() => {
    const twin = listVersions(db, project.id).find((one) => repeats(actor, draft, one));
    if (twin) return { version: twin, isNew: false };
    const added = addVersion(actor, draft);
    insertCalibration(db, added.id, raterId, method, draft.devItems.length);
    return { version: added, isNew: true };
  });
  if (method === 'map') await deriveScores(actor, version);
  return { versionId: version.id, name: version.rater, isNew };
}
