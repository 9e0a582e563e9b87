import { excerpt } from '../../domain/excerpt.ts';
import { sameJson } from '../../domain/json.ts';
import type { Dimension, Rubric } from '../../domain/rubric.ts';
import type { JudgeSettings } from '../../judges/api/judge-settings.ts';
import type { ScoreMap } from '../../judges/api/judge-version.ts';
import type { Change } from '../api/improvement.ts';

interface Design {
  rubric: Rubric;
  settings: JudgeSettings;
  maps: ScoreMap[];
}

interface Parts {
  guidelines: string[];
  examples: string[];
  similar: number;
  worked: number;
  map: ScoreMap | null;
}

function partsOf({ rubric, settings, maps }: Design, { id }: Dimension): Parts {
  const isOwn = ({ dimension }: { dimension: string }): boolean => dimension === id;
  const tuning = settings.tuned?.find(isOwn);
  const examples = settings.examples.filter(isOwn);
  const worked = rubric.dimensions.find((one) => one.id === id)?.levels.flatMap((level) => level.examples) ?? [];
  return {
    guidelines: tuning?.guidelines ?? [],
    examples: examples.flatMap(({ similar, response, score }) =>
      similar ? [] : `“${excerpt(response, 120)}” → ${score}`,
    ),
    similar: examples.filter(({ similar }) => similar).length,
    worked: settings.rubricExamples && tuning?.rubricExamples !== false ? worked.length : 0,
    map: maps.find(isOwn) ?? null,
  };
}

/** The dimensions in which two versions of a judge differ. */
export function changesBetween(earlier: Design, later: Design): Change[] {
  const lacking = (texts: string[], others: string[]): string[] => texts.filter((text) => !others.includes(text));
  return later.rubric.dimensions.flatMap((dimension) => {
    const [before, after] = [partsOf(earlier, dimension), partsOf(later, dimension)];
    if (sameJson(before, after)) return [];
    return {
      dimension: dimension.id,
      guidelines: {
        added: lacking(after.guidelines, before.guidelines),
        removed: lacking(before.guidelines, after.guidelines),
      },
      examples: lacking(after.examples, before.examples),
      similar: { before: before.similar, after: after.similar },
      worked: { before: before.worked, after: after.worked },
      map: sameJson(before.map, after.map) ? null : { before: before.map, after: after.map },
    };
  });
}
