const RESAMPLED = /\.(alpha|kappa|weightedKappa)\.(low|high)$/;
const identity = (entry: any) => `[${entry.id ?? entry.name ?? [entry.a ?? entry.field, entry.b ?? entry.value]}]`;

/** Every value of the reference that ours misses. */
export function misses(ours: any, reference: any, path = ''): string[] {
  if (Array.isArray(reference) && reference[0]?.constructor === Object) {
    return reference.flatMap((entry) =>
      misses(
        ours?.find((own: any) => identity(own) === identity(entry)),
        entry,
        `${path}${identity(entry)}`,
      ),
    );
  }
  if (reference !== null && typeof reference === 'object') {
    // The reference gives a pass rate's normal interval, where Banca gives Wilson's.
    const keys = path.endsWith('.correctedPassRate') ? ['value'] : Object.keys(reference);
    return keys.flatMap((key) => misses(ours?.[key], reference[key], `${path}.${key}`));
  }
  const tolerance = RESAMPLED.test(path) ? 0.03 : /\.p(Value|Adjusted)$/.test(path) ? 1e-6 * reference : 1e-6;
  const close = typeof reference === 'number' && typeof ours === 'number' && Math.abs(ours - reference) <= tolerance;
  return close || ours === reference ? [] : [`${path}: ${ours}, not ${reference}`];
}
