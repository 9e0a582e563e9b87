import { curationApi } from '../../domain/api/curation.ts';
import { defineRoutes } from '../route.ts';

export const curationRoutes = defineRoutes(curationApi, {});
