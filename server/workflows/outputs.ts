import { accessSync, constants, existsSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { UserError } from '../domain/errors.ts';
import { faultAt, placeOf } from '../files/place.ts';

const unwritable = (file: string, error: unknown): UserError => {
  const { code } = error as NodeJS.ErrnoException;
  return faultAt(placeOf({ file }), `cannot be written (${code}).`, `não foi possível gravar (${code}).`);
};

/** Checks that each output can be written, and would replace no input and no other output. */
export function checkOutputs(outputs: (string | undefined)[], inputs: (string | undefined)[]): void {
  const taken = new Set(inputs.flatMap((path) => (path === undefined ? [] : resolve(path))));
  for (const file of outputs) {
    if (file === undefined) continue;
    if (taken.has(resolve(file))) {
      throw faultAt(
        placeOf({ file }),
        'this command already uses the file. Write to another.',
        'este comando já usa o arquivo. Grave em outro.',
      );
    }
    taken.add(resolve(file));
    try {
      if (existsSync(file) && statSync(file).isDirectory()) throw { code: 'EISDIR' };
      accessSync(existsSync(file) ? file : dirname(file), constants.W_OK);
    } catch (error) {
      throw unwritable(file, error);
    }
  }
}

export function writeOutput(file: string, content: string): void {
  try {
    writeFileSync(file, content);
  } catch (error) {
    throw unwritable(file, error);
  }
}
