/** A number in [0, 1) fixed by the seed and the text: stable shuffles and splits. Stored data depends on its values. */
export function unitHash(seed: string, text: string): number {
  const input = `${seed}\u0000${text}`;
  let high = 0x811c9dc5;
  let low = 0x9e3779b9;
  for (let index = 0; index < input.length; index++) {
    const code = input.charCodeAt(index);
    high = mix(high ^ code);
    low = mix(low + code) ^ high;
  }
  return ((mix(high ^ mix(low)) >>> 0) * 2 ** 20 + (mix(low) >>> 12)) / 2 ** 52;
}

/** MurmurHash3's finaliser: every input bit reaches every output bit. */
function mix(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}
