import type { Endpoints } from './endpoint.ts';

export const reviewApi = {} satisfies Endpoints;
