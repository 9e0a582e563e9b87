import type { Endpoints } from './endpoint.ts';

export const judgeApi = {} satisfies Endpoints;
