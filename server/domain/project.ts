import { fold } from './names.ts';
import type { Rubric } from './rubric.ts';

export interface Project {
  id: number;
  /** The project's name in addresses and on the command line. */
  slug: string;
  name: string;
  /** Fixes the order of items and every other random choice in the project. */
  seed: string;
}

export interface RubricVersion {
  version: number;
  rubric: Rubric;
}

export function slugOf(name: string): string {
  return fold(name)
    .replace(/[^\p{L}\p{N}_.]+/gu, '-')
    .replace(/^[-.]+|[-.]+$/g, '');
}
