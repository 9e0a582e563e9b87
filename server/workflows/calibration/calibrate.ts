import { validate } from '../../analysis/calibration/gain.ts';
import { findJudge, judgeNamed } from '../../analysis/calibration/judged.ts';
import { fitScoreMap } from '../../analysis/calibration/score-map.ts';
import type { CalibrationOverview } from '../../domain/api/calibration.ts';
import type { Method, Validation } from '../../domain/calibration.ts';
import { badInput, notFound } from '../../domain/errors.ts';
import { skippedText } from '../../report/calibration/validation.ts';
import { insertCalibration, insertCheck, listCalibrations } from '../../store/calibration/calibrations.ts';
import { devItems } from '../../store/judges/versions.ts';
import type { Actor, InProject } from '../context.ts';
import { deriveScores } from '../judging/derive.ts';
import { addVersion, type VersionDraft, versionOf } from '../judging/versions.ts';
import { chooseLessons, lessonsFor, nothingToLearn, requireModel } from './lessons.ts';
import { chooseJudge, judgeIn, lineOf, modelBehind, type Workbench, workbench } from './workbench.ts';

const EXAMPLES_PER_DIMENSION = 6;

type Design = Required<Pick<VersionDraft, 'config' | 'sources' | 'devItems'>>;

const fitMaps = ({ dimensions, held }: Workbench, judge: number): ReturnType<typeof fitScoreMap>[] =>
  dimensions.map((judged) => fitScoreMap(judged, judge, (item) => !held[item]));

/** Null while the project has no judge's scores. It holds no figure from validation but those of past checks. */
export function calibrationOverview(inProject: InProject, name: string | undefined): CalibrationOverview | null {
  const bench = workbench(inProject);
  const choice = chooseJudge(bench, name);
  if (!choice) return null;
  const judge = findJudge(bench.table, choice.judge);
  const lessons = lessonsFor(bench, judge);
  const model = modelBehind(bench, choice.judge);
  return {
    ...choice,
    dev: new Set(lessons.flatMap(({ items }) => items)).size,
    validation: new Set(bench.dimensions.flatMap(({ settled }) => [...settled].filter((item) => bench.held[item])))
      .size,
    dimensions: fitMaps(bench, judge).map(({ fit }, index) => {
      const { confusions } = lessons[index]!;
      const first = confusions[0]?.[0];
      const commonest = first ? { people: first.people, judge: first.judge, items: confusions[0]!.length } : null;
      return { id: fit.dimension, canMap: !fit.skipped, mistakes: confusions.flat().length, commonest };
    }),
    model: model ? { name: model.rater, rubricVersion: model.rubricVersion } : null,
    calibrations: listCalibrations(inProject.db, inProject.project.id),
  };
}

function mapDesign(bench: Workbench, judge: string): Design {
  const fitted = fitMaps(bench, judgeNamed(bench.table, judge));
  const maps = fitted.flatMap(({ fit: { dimension, steps, skipped } }) => (skipped ? [] : { dimension, steps }));
  if (maps.length === 0) {
    throw badInput(
      fitted.map(({ fit }) => skippedText(fit, 'en')).join(' '),
      fitted.map(({ fit }) => skippedText(fit, 'pt')).join(' '),
    );
  }
  const learnedFrom = fitted.flatMap((one) => one.learnedFrom.map((item) => bench.table.items[item]!.id));
  return { config: { kind: 'map', maps }, sources: [judge], devItems: learnedFrom };
}

/** The model's version again, on the current rubric, and with more examples if asked. */
function promptDesign(inProject: InProject, bench: Workbench, judge: string, withExamples: boolean): Design {
  const { id, config, rater, rubricVersion } = requireModel(bench, judge);
  const lessons = lessonsFor(bench, judgeNamed(bench.table, rater));
  const known = config.settings.examples;
  const added = (withExamples ? bench.rubric.dimensions : [])
    .flatMap((dimension, index) =>
      chooseLessons(inProject, dimension.id, lessons[index]!, EXAMPLES_PER_DIMENSION, known),
    )
    .map(({ judgeGave: _judgeGave, ...example }) => example);
  if (withExamples && added.length === 0) throw nothingToLearn();
  if (!withExamples && rubricVersion === bench.version) {
    throw badInput(`${rater} already uses the current rubric.`, `${rater} já usa a rubrica atual.`);
  }
  return {
    config: { ...config, settings: { ...config.settings, examples: [...known, ...added] } },
    sources: [],
    devItems: [...devItems(inProject.db, id), ...lessons.flatMap(({ items }) => items)],
  };
}

/** The new version is not put in use: that is for a person to do, once validation supports it. */
export async function calibrate(
  actor: Actor,
  { judge, method }: { judge: string; method: Method },
): Promise<{ versionId: number }> {
  const bench = workbench(actor);
  const { raterId } = judgeIn(actor, bench, judge);
  const design = method === 'map' ? mapDesign(bench, judge) : promptDesign(actor, bench, judge, method === 'examples');
  const learnedFrom = [...new Set(design.devItems)];
  const version = actor.db.write(() => {
    const added = addVersion(actor, { ...design, devItems: learnedFrom, judge: lineOf(bench, judge), current: false });
    insertCalibration(actor.db, added.id, raterId, method, learnedFrom.length);
    return added;
  });
  if (method === 'map') await deriveScores(actor, version);
  return { versionId: version.id };
}

export function checkOnValidation(actor: Actor, versionId: number): Validation {
  const { db, project, user } = actor;
  const calibration = listCalibrations(db, project.id).find((one) => one.versionId === versionId);
  if (!calibration) throw notFound('That version is not a calibration.', 'Essa versão não é uma calibração.');
  const { table, dimensions, held } = workbench(actor);
  const { rater } = versionOf(actor, versionId);
  const after = findJudge(table, rater);
  if (after < 0)
    throw badInput(`${rater} has no scores yet. Run it first.`, `${rater} ainda não tem notas. Execute-o primeiro.`);
  const result = validate(dimensions, judgeNamed(table, calibration.base), after, held);
  insertCheck(db, project.id, versionId, user.id, result);
  return result;
}
