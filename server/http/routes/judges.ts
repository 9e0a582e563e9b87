import { judgeApi } from '../../domain/api/judges.ts';
import { defineRoutes } from '../route.ts';

export const judgeRoutes = defineRoutes(judgeApi, {});
