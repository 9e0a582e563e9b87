// In order: a feature may import only those above it. test/import-rules.test.ts reads this list.
// biome-ignore-all assist/source/organizeImports: the order matters
export { projects } from '../projects/index.ts';
export { reading } from '../reading/index.ts';
export { judges } from '../judges/index.ts';
export { reports } from '../reports/index.ts';
export { reviewing } from '../reviewing/index.ts';
export { discovery } from '../discovery/index.ts';
export { releases } from '../releases/index.ts';
export { calibration } from '../calibration/index.ts';
export { monitoring } from '../monitoring/index.ts';
export { data } from '../data/index.ts';
