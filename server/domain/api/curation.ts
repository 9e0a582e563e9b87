import { answerApi } from './answers.ts';
import { type Endpoints, returns } from './endpoint.ts';
import { rubricApi } from './rubrics.ts';

export const curationApi = {
  ...rubricApi,
  ...answerApi,
  'POST /demo': {
    access: 'user',
    summary: "Creates a project of sample data, in the caller's language",
    response: returns<{ slug: string }>(),
  },
} satisfies Endpoints;
