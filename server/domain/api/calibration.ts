import type { Endpoints } from './endpoint.ts';

export const calibrationApi = {} satisfies Endpoints;
