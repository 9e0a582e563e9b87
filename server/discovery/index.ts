import type { Feature } from '../platform/feature.ts';

/** Reading with notes, failure modes, and the dimensions made from them. */
export const discovery = { load: () => import('./routes.ts') } satisfies Feature;
