import { betaCdf } from './beta.ts';
import { Z95 } from './interval.ts';

/** Student's t distribution function (Abramowitz and Stegun, 26.7.1). */
export function tCdf(t: number, degrees: number): number {
  const tail = betaCdf(degrees / (degrees + t * t), degrees / 2, 0.5) / 2;
  return t < 0 ? tail : 1 - tail;
}

/** The 97.5th percentile: by its expansion (26.7.5) where that is good to nine digits, else by bisection. */
export function t95(degrees: number): number {
  if (degrees >= 60) {
    const z = Z95 * Z95;
    const g1 = (z + 1) / 4;
    const g2 = ((5 * z + 16) * z + 3) / 96;
    const g3 = (((3 * z + 19) * z + 17) * z - 15) / 384;
    const g4 = ((((79 * z + 776) * z + 1482) * z - 1920) * z - 945) / 92160;
    return Z95 * (1 + (g1 + (g2 + (g3 + g4 / degrees) / degrees) / degrees) / degrees);
  }
  known[degrees] ??= bisect(degrees);
  return known[degrees];
}

const known: number[] = [];

function bisect(degrees: number): number {
  let low = Z95;
  let high = 13;
  while (high - low > 1e-10) {
    const middle = (low + high) / 2;
    if (tCdf(middle, degrees) < 0.975) low = middle;
    else high = middle;
  }
  return high;
}
