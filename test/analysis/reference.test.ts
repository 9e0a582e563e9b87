import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { analyseAgreement } from '../../server/analysis/agreement.ts';
import { analyseComparison } from '../../server/analysis/comparison.ts';
import { agreementReportSchema } from '../../server/domain/agreement.ts';
import { comparisonReportSchema } from '../../server/domain/comparison.ts';
import { TableBuilder } from '../../server/domain/rating-table.ts';
import { rubricSchema } from '../../server/domain/rubric.ts';
import { scaleOf } from '../../server/domain/scale.ts';
import { describeShared, shared } from '../support/files.ts';

async function load(set: string, human: string, by?: string) {
  const text = (name: string) => readFileSync(shared('data', set, name), 'utf8');
  const { dimensions } = rubricSchema.parse(parse(text('rubric.yaml')));
  const scales = dimensions.map(scaleOf);
  const builder = new TableBuilder();
  const ids = new Map();
  const raters = [];
  for (const [file, kind] of [
    [human, 'human'],
    ['judges.csv', 'judge'],
  ]) {
    for (const line of text(file).trim().split(/\r?\n/).slice(1)) {
      const [id, name, dimensionId, score] = line.split(',');
      if (!ids.has(id)) ids.set(id, ids.size);
      if (!raters.some((rater) => rater.name === name)) raters.push({ name, kind });
      const dimension = dimensions.findIndex((each) => each.id === dimensionId);
      const rater = raters.findIndex((each) => each.name === name);
      builder.add({ item: ids.get(id), rater, dimension, score: scales[dimension].pointOf(score) });
    }
  }
  const field = new Map(
    [...text('items.csv').matchAll(/^([\w-]+),(ELA|Math|M\d+)\b/gm)].map((match) => [match[1], match[2]]),
  );
  return builder.build(
    dimensions,
    [...ids.keys()].map((id) => ({ id, fields: by && { [by]: field.get(id) } })),
    raters,
  );
}

const RESAMPLED = /\.(alpha|kappa|weightedKappa)\.(low|high)$/;
const identity = (entry: any) => `[${entry.id ?? entry.name ?? [entry.a ?? entry.field, entry.b ?? entry.value]}]`;

/** Every value of the reference that ours misses. */
function misses(ours: any, reference: any, path = ''): string[] {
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

describeShared('the reference values', () => {
  test.each([
    ['short-answers', 'reference.json', 'human.csv', 'domain', 0.2],
    ['summeval', 'reference.json', 'human.csv', 'system', 0.2],
    ['summeval', 'reference-sample.json', 'human-sample.csv', 'system', 0.2],
    ['cebab-aspects', 'reference.json', 'human.csv', undefined, 0.1],
  ])('%s/%s', async (set, file, human, by, epsilon) => {
    const table = await load(set, human, by);
    const agreement = agreementReportSchema.parse(analyseAgreement(table));
    const compare = comparisonReportSchema.parse(analyseComparison(table, { by: by ? [by] : [], epsilon }));
    const reference = JSON.parse(readFileSync(shared('data', set, file), 'utf8'));
    expect(misses({ agreement, compare }, reference)).toEqual([]);
  });
});
