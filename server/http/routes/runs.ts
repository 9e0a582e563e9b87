import { runApi } from '../../domain/api/runs.ts';
import { defineRoutes } from '../route.ts';

export const runRoutes = defineRoutes(runApi, {});
