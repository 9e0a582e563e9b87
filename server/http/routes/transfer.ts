import { transferApi } from '../../domain/api/transfer.ts';
import { defineRoutes } from '../route.ts';

export const transferRoutes = defineRoutes(transferApi, {});
