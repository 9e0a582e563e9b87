import type { Command } from 'commander';
import type { Db } from './database/database.ts';
import type { Route } from './http/route.ts';
import type { InWorker } from './jobs.ts';

/** What a feature's `routes.ts` exports. */
export interface Served {
  routes: Route[];
  onServerStart?(db: Db, inWorker: InWorker): void;
}

/** What a feature's `index.ts` offers to the entry points. Every command loads it, so it imports little. */
export interface Feature {
  /** Declares flags alone: an action imports its code when it runs. */
  addCommands?(program: Command): void;
  load?(): Promise<Served>;
}
