/** Uniform on [0, 1). */
export type Random = () => number;

/** Tommy Ettinger's Mulberry32: the same seed gives the same numbers on every machine. Not for secrets. */
export function seededRandom(seed: number): Random {
  // A typed cell keeps the state a plain 32-bit integer, which a captured variable would box.
  const state = Int32Array.of(seed);
  return () => {
    let bits = (state[0]! + 0x6d2b79f5) | 0;
    state[0] = bits;
    bits = Math.imul(bits ^ (bits >>> 15), bits | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}
