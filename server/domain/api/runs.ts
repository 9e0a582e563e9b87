import type { Endpoints } from './endpoint.ts';

export const runApi = {} satisfies Endpoints;
