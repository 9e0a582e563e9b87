import { killUnderLoad } from '../support/kills.ts';

const { acknowledged, ...faults } = await killUnderLoad(100);
console.log(`  100 kills under load, ${acknowledged} acknowledged reviews:`, faults);
if (Object.values(faults).some((count) => count > 0)) process.exitCode = 1;
