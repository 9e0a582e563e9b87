import type { Route } from '../route.ts';
import { accountRoutes } from './account.ts';
import { calibrationRoutes } from './calibration.ts';
import { curationRoutes } from './curation.ts';
import { judgeRoutes } from './judges.ts';
import { peopleRoutes } from './people.ts';
import { projectRoutes } from './projects.ts';
import { reportRoutes } from './reports.ts';
import { reviewRoutes } from './reviews.ts';
import { runRoutes } from './runs.ts';
import { transferRoutes } from './transfer.ts';

export const ROUTES: Route[] = [
  ...accountRoutes,
  ...projectRoutes,
  ...peopleRoutes,
  ...reviewRoutes,
  ...reportRoutes,
  ...transferRoutes,
  ...curationRoutes,
  ...judgeRoutes,
  ...calibrationRoutes,
  ...runRoutes,
];
