/** Krippendorff's reading of alpha. */
export const ALPHA = { reliable: 0.8, tentative: 0.667 } as const;

/** The bars that a verdict is decided on. K is the kappa that suits the scale. */
export const VERDICT_BARS = {
  /** Fewer gold items decide nothing. */
  items: 30,
  /** K's lower limit for `trust`. */
  trust: 0.7,
  /** K's lower limit for `triage`. */
  triage: 0.2,
  /** A judge whose K has its upper limit under this is rejected. */
  reject: 0.4,
  /** Gold items outside the commonest level, for `trust`. */
  minority: 10,
  /** The share of rated items with both gold and a valid score, for `trust`. */
  coverage: 0.9,
} as const;

export const DEFAULT_EPSILON = 0.2;
export const SIGNIFICANCE = 0.05;
