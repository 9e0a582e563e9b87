import type { Endpoints } from './endpoint.ts';

export const reportApi = {} satisfies Endpoints;
