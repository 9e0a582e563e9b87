import type { HealthReport } from '../health.ts';
import { adjudicationApi } from './adjudication.ts';
import { answerApi } from './answers.ts';
import { type Endpoints, returns } from './endpoint.ts';
import { rubricApi } from './rubrics.ts';

export const curationApi = {
  ...rubricApi,
  ...adjudicationApi,
  ...answerApi,
  'GET /projects/:project/dataset-health': {
    access: 'lead',
    heavy: 'cached',
    summary: 'What the dataset covers, and what it lacks',
    response: returns<HealthReport>(),
  },
  'POST /demo': {
    access: 'user',
    summary: "Creates a project of sample data, in the caller's language",
    response: returns<{ slug: string }>(),
  },
} satisfies Endpoints;
