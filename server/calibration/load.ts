import { nameKey } from '../domain/names.ts';
import { inUseFor, notInUse, underMaps, versionNamed } from '../judges/in-use.ts';
import { listVersions, type StoredVersion } from '../judges/store/versions.ts';
import type { InProject } from '../platform/database/context.ts';
import { naturally } from '../platform/render/format.ts';
import { ensureRater, listRaters, type StoredRater } from '../projects/store/raters.ts';
import { loadTable, type ProjectTable, type TableOptions } from '../projects/store/rating-table.ts';
import { findJudge, type Judged, judgedDimensions, judgeNamed } from './analysis/judged.ts';
import { heldOut } from './analysis/split.ts';
import type { JudgeChoice, JudgeQuery } from './api/index.ts';

/** Changing this would move items between dev and validation in every existing project. */
export const VALIDATION_SHARE = 0.5;

/** A project's ratings, ready for working on its judges. */
export interface CalibrationData extends ProjectTable {
  dimensions: Judged[];
  held: boolean[];
  versions: StoredVersion[];
}

export function calibrationData({ db, project }: InProject, options?: TableOptions): CalibrationData {
  const loaded = loadTable(db, project.id, options);
  return {
    ...loaded,
    dimensions: judgedDimensions(loaded.table),
    held: heldOut(loaded.table.items, project.seed, VALIDATION_SHARE),
    versions: listVersions(db, project.id),
  };
}

/** The name that all of a judge's versions share. An imported judge shares that of its maps, which can be renamed. */
export function judgeOf({ versions }: Pick<CalibrationData, 'versions'>, rater: string): string {
  const isItsMap = (version: StoredVersion): boolean =>
    !version.retired && underMaps(versions, version.rater) === rater;
  return (versionNamed(versions, rater) ?? versions.findLast(isItsMap))?.judge ?? rater;
}

/** Every version of the judge that this rater is a version of. */
export function ratersOfJudge({ db, project }: InProject, rater: string): StoredRater[] {
  const known = { versions: listVersions(db, project.id) };
  const judge = judgeOf(known, rater);
  return listRaters(db, project.id).filter(({ kind, name }) => kind === 'judge' && judgeOf(known, name) === judge);
}

/**
 * The first of these that has scores: the named judge; the version in use of the remembered one, then that one itself;
 * the newest version in use; any judge.
 */
export function chooseJudge({ table, versions }: CalibrationData, query: JudgeQuery): JudgeChoice | undefined {
  const judges = table.raters.flatMap((rater) => (rater.kind === 'judge' ? rater.name : [])).sort(naturally);
  const { judge: named = '', remembered = '' } = query;
  const inUse = versions.flatMap(({ current, rater }) => (current ? rater : [])).reverse();
  const judge = [named, inUseFor(versions, remembered), remembered, ...inUse, ...judges]
    .map((name) => table.raters[findJudge(table, name)]?.name)
    .find(Boolean);
  return judge === undefined ? undefined : { judges, judge, notInUse: notInUse(versions, judges) };
}

export function judgeIn(
  { db, project }: InProject,
  loadedData: CalibrationData,
  name: string,
): { index: number; raterId: number } {
  const index = judgeNamed(loadedData.table, name);
  return { index, raterId: ensureRater(db, project.id, loadedData.table.raters[index]!) };
}

/** Independent opinions only: no other version of this judge, and nothing worked out from other judges. */
export function panelFor(loadedData: CalibrationData, judge: string): number[] {
  const line = nameKey(judgeOf(loadedData, judge));
  return loadedData.table.raters.flatMap(({ kind, name }, index) => {
    if (kind !== 'judge' || nameKey(judgeOf(loadedData, name)) === line) return [];
    const version = versionNamed(loadedData.versions, name);
    return !version || version === modelBehind(loadedData, inUseFor(loadedData.versions, name)) ? index : [];
  });
}

/** The version that asks a model, under any maps. */
export function modelBehind({ versions }: CalibrationData, rater: string): StoredVersion | undefined {
  const version = versionNamed(versions, underMaps(versions, rater));
  return version?.config.kind === 'model' ? version : undefined;
}
