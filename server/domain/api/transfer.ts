import type { Endpoints } from './endpoint.ts';

export const transferApi = {} satisfies Endpoints;
