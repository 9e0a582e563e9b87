import type { Feature } from '../platform/feature.ts';

/** The queue, scoring, practice, rounds, adjudication and expected answers. */
export const reviewing = { load: () => import('./routes.ts') } satisfies Feature;
