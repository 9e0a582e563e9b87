import { nameKey } from '../../../server/domain/names.ts';
import type { ListedVersion } from '../../../server/judges/api/index.ts';
import type { NotInUse } from '../../../server/judges/api/judge-version.ts';

/** A judge with all its versions. A "rater" is a version's name in reports: "Clarity v2". */
export interface Judge {
  name: string;
  /** What stands for it in an address. Its name, unless another judge has that too. */
  key: string;
  /** Oldest first. An imported judge has none until it is improved. */
  versions: ListedVersion[];
  /** The rater whose scores came from a file, if the judge began as one. */
  imported: string | undefined;
  inUse: string;
  raters: string[];
}

export const PARTS = ['verdict', 'mistakes', 'spot-checks', 'improve', 'use', 'versions'] as const;
export type Part = (typeof PARTS)[number];

export const versionNamed = (versions: ListedVersion[], rater: string): ListedVersion | undefined =>
  versions.find((version) => version.rater === rater);

/** The rater whose scores this one converts, under any maps; itself if it is no map. */
export function underMaps(versions: ListedVersion[], rater: string): string {
  const version = versionNamed(versions, rater);
  return version?.config.kind === 'map' ? underMaps(versions, version.sources[0]!) : rater;
}

export const asksModel = (versions: ListedVersion[], rater: string): boolean =>
  versionNamed(versions, underMaps(versions, rater))?.config.kind === 'model';

/** The judges that are not retired, by name. An imported judge and its maps are one judge. */
export function groupJudges(all: ListedVersion[], notInUse: NotInUse[], imported: string[]): Judge[] {
  const active = all.filter(({ retired }) => !retired);
  const made = [...new Set(active.map(({ judgeId }) => judgeId))].map((id): Judge => {
    const versions = active.filter(({ judgeId }) => judgeId === id);
    const { judge: name, rater: first } = versions[0]!;
    const original = versions.map(({ rater }) => underMaps(all, rater)).find((rater) => imported.includes(rater));
    const raters = [...(original === undefined ? [] : [original]), ...versions.map(({ rater }) => rater)];
    const inUse =
      versions.find(({ current }) => current)?.rater ??
      raters.find((rater) => !notInUse.some(({ judge }) => judge === rater)) ??
      raters.at(-1)!;
    const key = name !== original && imported.includes(name) ? first : name;
    return { name, key, versions, imported: original, inUse, raters };
  });
  const alone = imported
    .filter((rater) => !made.some((judge) => judge.imported === rater))
    .map((name): Judge => ({ name, key: name, versions: [], imported: name, inUse: name, raters: [name] }));
  return [...made, ...alone].sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

/** By its name or that of any of its versions. */
export function findJudge(judges: Judge[], name: string): Judge | undefined {
  return (
    judges.find(({ key }) => key === name) ??
    judges.find(({ key, raters }) => [key, ...raters].some((one) => nameKey(one) === nameKey(name)))
  );
}

/** For `to`. The page follows the version in use, so `version` is kept only when it names another. */
export function judgeAddress(
  { key, inUse, raters }: Judge,
  part: Part = 'verdict',
  { version, ...view }: Record<string, string | undefined> = {},
): string {
  const other = version !== inUse && raters.some((rater) => rater === version) ? version : undefined;
  const query = Object.entries({ version: other, ...view }).filter((pair): pair is [string, string] =>
    Boolean(pair[1]),
  );
  const path = `judges/of/${encodeURIComponent(key)}${part === 'verdict' ? '' : `/${part}`}`;
  return query.length > 0 ? `${path}?${new URLSearchParams(query)}` : path;
}
