import { rubricOf } from '../../judges/counted-dimensions.ts';
import { definitionOf } from '../../judges/definition.ts';
import { versionOf } from '../../judges/versions.ts';
import type { InProject } from '../../platform/database/context.ts';
import { excerptOf } from '../../reports/analysis/item-lists.ts';
import { changesBetween } from '../analysis/changes.ts';
import { changesOn } from '../analysis/gain.ts';
import { peopleAgreement } from '../analysis/measured.ts';
import type { ChangedItem, ImprovementResult } from '../api/improvement.ts';
import { calibrationData } from '../load.ts';
import { listCalibrations } from '../store/calibrations.ts';
import { findImprovement } from '../store/improvements.ts';
import { comparisonFor, whyOutdated } from '../validation-checks.ts';
import { versionInUse } from './in-project.ts';

const MOST_LISTED = 50;

/** The card of a judge's last search. Null unless that has finished. */
export function improvementResult(inProject: InProject, id: number): ImprovementResult | null {
  const { db, project } = inProject;
  const stored = findImprovement(db, versionInUse(inProject, id).judgeId);
  if (!stored?.job.summary || stored.discarded) return null;
  const { versionId, baseId, job } = stored;
  const base = versionOf(inProject, baseId);
  const nothing = {
    ...job.summary!,
    base: base.rater,
    versionId,
    rubric: rubricOf(inProject, versionOf(inProject, versionId ?? baseId)),
    against: base.rater,
    validation: null,
    outdated: null,
    people: {},
    changes: [],
    fixed: [],
    broken: [],
  };
  const calibration = listCalibrations(db, project.id).find((one) => one.versionId === versionId);
  if (!calibration) return nothing;

  const loadedData = calibrationData(inProject);
  const { dimensions, held, table } = loadedData;
  const outdated = whyOutdated(loadedData, calibration);
  const { before, after } = comparisonFor(loadedData, calibration);
  const changed = outdated ? [] : dimensions.map((key) => ({ key, ...changesOn(key, before, after, held) }));
  const listed = (kind: 'fixed' | 'broken'): ChangedItem[] =>
    changed
      .flatMap((one) =>
        Array.from(one[kind], (item) => ({
          id: table.items[item]!.id,
          dimension: one.key.levels.dimension.id,
          excerpt: excerptOf(table.items[item]!),
        })),
      )
      .slice(0, MOST_LISTED);
  return {
    ...nothing,
    against: calibration.against,
    validation: calibration.validation,
    outdated,
    people: outdated ? {} : peopleAgreement(dimensions),
    changes: changesBetween(
      definitionOf(inProject, base),
      definitionOf(inProject, versionOf(inProject, calibration.versionId)),
    ),
    fixed: listed('fixed'),
    broken: listed('broken'),
  };
}
