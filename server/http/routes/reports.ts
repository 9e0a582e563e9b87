import { reportApi } from '../../domain/api/reports.ts';
import { defineRoutes } from '../route.ts';

export const reportRoutes = defineRoutes(reportApi, {});
