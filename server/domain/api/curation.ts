import type { Endpoints } from './endpoint.ts';

export const curationApi = {} satisfies Endpoints;
