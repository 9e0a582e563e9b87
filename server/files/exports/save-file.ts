import { renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { faultAt, placeOf } from '../place.ts';

const FULL = ['the disk is full. Free some space and try again.', 'o disco está cheio. Libere espaço e tente de novo.'];
const CAUSES: Record<string, string[]> = {
  ENOENT: ['its folder does not exist.', 'a pasta não existe.'],
  EISDIR: ['this is a folder. Name a file.', 'isto é uma pasta. Indique um arquivo.'],
  EACCES: ['no permission to write here.', 'sem permissão para gravar aqui.'],
  ENOSPC: FULL,
  EDQUOT: FULL,
  EFBIG: FULL,
};

/** Has `write` fill a scratch file, which then takes the name: a failure leaves an earlier file as it was. */
export function saveWhole(path: string, write: (scratch: string) => void): void {
  const scratch = `${path}.${process.pid}.partial`;
  try {
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false)
      throw Object.assign(new Error(), { code: 'EISDIR' });
    write(scratch);
    renameSync(scratch, path);
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (code !== 'ENOTDIR') rmSync(scratch, { force: true });
    if (!/^E[A-Z]+$/.test(code)) throw error;
    const [en, pt] = CAUSES[code] ?? [`cannot be written (${code}).`, `não foi possível gravar (${code}).`];
    throw faultAt(placeOf({ file: path }), en!, pt!);
  }
}

export const saveFile = (path: string, content: string | Uint8Array): void =>
  saveWhole(path, (scratch) => writeFileSync(scratch, content, { flush: true }));
