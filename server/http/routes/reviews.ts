import { reviewApi } from '../../domain/api/reviews.ts';
import { defineRoutes } from '../route.ts';

export const reviewRoutes = defineRoutes(reviewApi, {});
