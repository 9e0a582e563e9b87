import type { LevelValue } from '../../server/domain/rubric.ts';
import { levelTitle } from '../../server/domain/rubric-diff.ts';
import { dimensionName } from '../../server/domain/scale.ts';
import { useProject } from './context.ts';

interface Names {
  /** "4 · Clear", or a dash for no score. */
  score(dimension: string, value: LevelValue | null | undefined): string;
  /** "Clarity: ", or nothing when the rubric has only one dimension. */
  prefix(dimension: string): string;
}

export function useScoreNames(): Names {
  const { dimensions } = useProject().rubric;
  const find = (id: string): (typeof dimensions)[number] | undefined => dimensions.find((one) => one.id === id);
  return {
    score(dimension, value) {
      const level = find(dimension)?.levels.find((one) => one.value === value);
      return level ? levelTitle(level) : String(value ?? '—');
    },
    prefix(id) {
      const dimension = find(id);
      return dimensions.length > 1 ? `${dimension ? dimensionName(dimension) : id}: ` : '';
    },
  };
}
