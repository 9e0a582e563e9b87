import { calibrationApi } from '../../domain/api/calibration.ts';
import { defineRoutes } from '../route.ts';

export const calibrationRoutes = defineRoutes(calibrationApi, {});
