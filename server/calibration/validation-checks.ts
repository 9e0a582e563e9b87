import { badInput, notFound } from '../domain/errors.ts';
import { inUseFor, rollBackTarget } from '../judges/in-use.ts';
import { fingerprintOf } from '../judges/model-judge.ts';
import type { Actor } from '../platform/database/context.ts';
import { validate, validationData } from './analysis/gain.ts';
import { findJudge } from './analysis/judged.ts';
import type { Calibration, Validation } from './api/results.ts';
import { type CalibrationData, calibrationData, judgeIn } from './load.ts';
import { insertCheck, listCalibrations, type StoredCalibration } from './store/calibrations.ts';

interface Comparison {
  /** The version to compare with: the one in use or, if this one is in use, the one that it replaced. */
  against: string;
  rater: string;
  /** The two judges' places in the table, or −1 for one with no scores. */
  before: number;
  after: number;
}

export function comparisonFor(
  { versions, table }: CalibrationData,
  { versionId, base }: StoredCalibration,
): Comparison {
  const version = versions.find(({ id }) => id === versionId)!;
  const { rater, current } = version;
  const against = current ? (rollBackTarget(versions, version) ?? base) : inUseFor(versions, rater);
  return { against, rater, before: findJudge(table, against), after: findJudge(table, rater) };
}

const fingerprintFor = ({ dimensions, held }: CalibrationData, { before, after }: Comparison): string =>
  fingerprintOf(validationData(dimensions, before, after, held));

export function whyOutdated(loadedData: CalibrationData, calibration: StoredCalibration): Calibration['outdated'] {
  if (!calibration.validation) return null;
  const now = comparisonFor(loadedData, calibration);
  if (now.against !== calibration.against) return 'version';
  if (calibration.fingerprint === null) return 'unknown';
  return now.before < 0 || now.after < 0 || fingerprintFor(loadedData, now) !== calibration.fingerprint ? 'data' : null;
}

export function checkOnValidation(actor: Actor, versionId: number, given?: CalibrationData): Validation {
  const { db, project, user } = actor;
  const stored = (): StoredCalibration | undefined =>
    listCalibrations(db, project.id).find((one) => one.versionId === versionId);
  const calibration = stored();
  if (!calibration)
    throw notFound('That version is not an improved version.', 'Essa versão não é uma versão melhorada.');
  const loadedData = given ?? calibrationData(actor);
  const comparison = comparisonFor(loadedData, calibration);
  const { against, rater, before, after } = comparison;
  if (after < 0)
    throw badInput(
      `${rater} has no scores yet. Have it score items first.`,
      `${rater} ainda não tem notas. Peça antes que ele dê notas.`,
    );
  if (before < 0) {
    throw badInput(
      `${rater} must be compared with ${against}, which has no scores. Have that one score items, or put another version in use.`,
      `${rater} precisa ser comparado com ${against}, que não tem notas. Peça que ele dê notas ou ponha outra versão em uso.`,
    );
  }
  const result = validate(loadedData.dimensions, before, after, loadedData.held);
  const fingerprint = fingerprintFor(loadedData, comparison);
  db.write(() => {
    // The same comparison on the same data tells nothing new, so it is no further look at validation.
    const last = stored()!;
    if (last.against === against && last.fingerprint === fingerprint) return;
    const againstId = judgeIn(actor, loadedData, against).raterId;
    insertCheck(db, project.id, { versionId, againstId, userId: user.id, result, fingerprint });
  });
  return result;
}
