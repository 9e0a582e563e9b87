import { reviewApi } from '../../domain/api/reviews.ts';
import { nextItem } from '../../workflows/reviewing/next.ts';
import { submitReview } from '../../workflows/reviewing/submit.ts';
import { defineRoutes } from '../route.ts';

export const reviewRoutes = defineRoutes(reviewApi, {
  'POST /projects/:project/next': nextItem,
  'PUT /projects/:project/reviews/:uuid': (call) => submitReview(call, call.params.uuid, call.body),
});
