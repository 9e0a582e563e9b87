import type { accountApi } from './account.ts';
import type { calibrationApi } from './calibration.ts';
import type { curationApi } from './curation.ts';
import type { judgeApi } from './judges.ts';
import type { peopleApi } from './people.ts';
import type { projectApi } from './projects.ts';
import type { reportApi } from './reports.ts';
import type { reviewApi } from './reviews.ts';
import type { runApi } from './runs.ts';
import type { transferApi } from './transfer.ts';

/** Every route under /api/v1. The page imports only this type, so no schema reaches the browser. */
export type Api = typeof accountApi &
  typeof calibrationApi &
  typeof curationApi &
  typeof judgeApi &
  typeof peopleApi &
  typeof projectApi &
  typeof reportApi &
  typeof reviewApi &
  typeof runApi &
  typeof transferApi;
