import type { Feature } from '../platform/feature.ts';
import { addCommands } from './commands/index.ts';

/** Live traffic, its standing rule, results by day, and alerts. */
export const monitoring = { addCommands, load: () => import('./routes.ts') } satisfies Feature;
