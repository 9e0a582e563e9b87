import { analyseHealth, type Likeness } from '../../analysis/health.ts';
import type { HealthReport } from '../../domain/health.ts';
import type { Item } from '../../domain/item.ts';
import { eachItem } from '../../store/items.ts';
import { loadTable } from '../../store/rating-table.ts';
import type { InProject } from '../context.ts';
import { fingerprint } from './cases.ts';

/** Two runs, or two models, that give one answer are a finding and not a duplicate. */
function likenessOf({ input, context, response, run, generator }: Item): Likeness {
  const asked = input ? fingerprint(input, context) : undefined;
  return {
    input: asked,
    whole: input || response ? fingerprint(asked ?? context, response, run, generator) : undefined,
  };
}

export function datasetHealth({ db, project }: InProject): HealthReport {
  return db.read(() => {
    // The table keeps only the beginning of each text, which long texts may share.
    const likeness = Array.from(eachItem(db, project.id), ({ item }) => likenessOf(item));
    return analyseHealth(loadTable(db, project.id).table, likeness);
  });
}
