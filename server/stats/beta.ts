import { logGamma } from './log-gamma.ts';

const awayFromZero = (value: number): number => (Math.abs(value) < 1e-300 ? 1e-300 : value);

/**
 * The regularised incomplete beta function I_x(a, b), from its continued fraction (Abramowitz and Stegun, 26.5.8) by
 * Lentz's method. The binomial and t distributions both follow from it. It is written here because loading a
 * library's version takes about as long as starting Node.
 */
export function betaCdf(x: number, a: number, b: number): number {
  if (x <= 0) return 0;
  if (x >= 1) return 1;
  return x <= (a + 1) / (a + b + 2) ? lowerTail(x, a, b) : 1 - lowerTail(1 - x, b, a);
}

function lowerTail(x: number, a: number, b: number): number {
  let fraction = 1;
  let c = 1;
  let d = 0;
  for (let step = 1; step < 100_000; step++) {
    const m = step >> 1;
    const term = (x * (step % 2 ? -(a + m) * (a + b + m) : m * (b - m))) / ((a + step - 1) * (a + step));
    d = 1 / awayFromZero(1 + term * d);
    c = awayFromZero(1 + term / c);
    fraction *= c * d;
    if (Math.abs(c * d - 1) < 1e-15) break;
  }
  const front = logGamma(a + b) - logGamma(a) - logGamma(b) + a * Math.log(x) + b * Math.log1p(-x);
  return Math.exp(front) / (a * fraction);
}

/** The chance of at most `successes` in `trials`, each of chance `p`. */
export function binomialCdf(successes: number, trials: number, p: number): number {
  return successes >= trials ? 1 : betaCdf(1 - p, trials - successes, successes + 1);
}
