import type { Command } from 'commander';
import type { Project } from '../domain/project.ts';
import type { Db } from './database/database.ts';
import type { Route } from './http/route.ts';

/** Gives the JSON of a cached route that takes no query, for background work too heavy for the request thread. */
export type InWorker = (route: string, project: Project) => Promise<unknown>;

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
