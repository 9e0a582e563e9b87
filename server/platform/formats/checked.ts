import type { z } from 'zod';
import { validate } from '../../domain/validation.ts';
import { faultAt, placeOf, printable } from './place.ts';
import type { SourceFile } from './source.ts';

/** A document of Banca's own, or a fault that names its first wrong key after what `en` and `pt` say of the file. */
export function checked<T>(schema: z.ZodType<T>, value: unknown, file: SourceFile, en: string, pt: string): T {
  const result = validate(schema, value);
  if ('data' in result) return result.data;
  const { path, predicate } = result.problems[0]!;
  const key = `“${printable(path.join('.'), 200)}”`;
  const subject = path.length > 0 ? { en: key, pt: `O campo ${key}` } : { en: 'The file', pt: 'O arquivo' };
  const cause = predicate();
  throw faultAt(placeOf({ file: file.name }), `${en}. ${subject.en} ${cause.en}.`, `${pt}. ${subject.pt} ${cause.pt}.`);
}
