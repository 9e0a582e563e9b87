import { createHash } from 'node:crypto';
import type { Item } from '../../domain/item.ts';
import { excerpt } from '../../report/format.ts';
import { eachItem } from '../../store/items.ts';
import type { InProject } from '../context.ts';

const digest = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 32);

/** Equal for texts that differ only in case and spacing. */
export const fingerprint = (...texts: (string | undefined)[]): string =>
  digest(texts.map((text = '') => text.normalize('NFC').toLowerCase().replace(/\s+/g, ' ').trim()).join('\n'));

/** Stored with each answer. An edited input makes a new case, since the old answer may no longer fit. */
const caseKeyOf = ({ caseId, input, context }: Item): string =>
  digest(JSON.stringify([caseId ?? '', input, context ?? '']));

/** The items that share an input. Texts are kept as fingerprints, so that a large project fits in memory. */
export interface Case {
  key: string;
  excerpt: string;
  items: { itemId: number; id: string; expected: string | undefined; response: string | undefined }[];
}

/** Items without an input have no question to answer, and are left out. */
export function casesOf({ db, project }: InProject, onlyKey?: string): Map<string, Case> {
  const cases = new Map<string, Case>();
  for (const { itemId, item } of eachItem(db, project.id)) {
    if (!item.input?.trim()) continue;
    const key = caseKeyOf(item);
    if (onlyKey !== undefined && key !== onlyKey) continue;
    if (!cases.has(key)) cases.set(key, { key, excerpt: excerpt(item.input, 200), items: [] });
    const [expected, response] = [item.expected, item.response].map((text) =>
      text?.trim() ? fingerprint(text) : undefined,
    );
    cases.get(key)!.items.push({ itemId, id: item.id, expected, response });
  }
  return cases;
}
