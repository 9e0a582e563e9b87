import { writeFileSync } from 'node:fs';
import { badInput } from '../../domain/errors.ts';
import { Db } from '../database.ts';
import { explainFailure } from '../failures.ts';
import { MIGRATIONS } from '../migrations/index.ts';
import { knownFormat } from '../open.ts';

/** One consistent snapshot, taken while others go on writing. Only its owner can read it: it holds every project. */
export function copyDatabase(db: Db, file: string): void {
  writeFileSync(file, '', { mode: 0o600 });
  try {
    db.sqlite.prepare('VACUUM INTO ?').run(file);
  } catch (error) {
    throw explainFailure(error, file);
  }
}

/** Throws unless the file is a sound database that this Banca can open. Messages call it `name`. */
export function checkBackup(file: string, name: string): void {
  let db: Db | undefined;
  try {
    db = new Db(file);
    const isSound =
      knownFormat(db, MIGRATIONS.length, name) > 0 && db.sqlite.pragma('integrity_check(1)', { simple: true }) === 'ok';
    if (!isSound) {
      throw badInput(
        `${name} is damaged or is not a Banca backup.`,
        `${name} está danificado ou não é um backup do Banca.`,
      );
    }
  } catch (error) {
    throw explainFailure(error, name);
  } finally {
    db?.close();
  }
}
