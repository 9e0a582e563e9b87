import { chmodSync, copyFileSync, existsSync, mkdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { badInput, conflict } from '../../domain/errors.ts';
import { saveWhole } from '../../files/exports/save-file.ts';
import { explainFailure } from '../../store/failures.ts';
import { DATABASE_NAME } from '../../store/open.ts';
import { checkBackup, copyDatabase } from '../../store/transfer/backup.ts';
import type { Db } from '../context.ts';

export function backUp(db: Db, file: string): void {
  const isLive =
    existsSync(file) && ['', '-wal', '-shm', '.lock'].some((end) => realpathSync(file) === realpathSync(db.file) + end);
  if (isLive) {
    throw badInput(
      `${file} is the database itself. Name another file for the backup.`,
      `${file} é o próprio banco de dados. Indique outro arquivo para o backup.`,
    );
  }
  saveWhole(file, (scratch) => {
    copyDatabase(db, scratch);
    checkBackup(scratch, db.file);
  });
}

/** Never over a database: a server may be using it, and it may hold ratings that the backup lacks. */
export function restoreBackup(file: string, folder: string): void {
  const target = join(folder, DATABASE_NAME);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw badInput(`${file}: no such file.`, `${file}: arquivo não encontrado.`);
  if (existsSync(target) || existsSync(`${target}-wal`)) {
    throw conflict(
      `${folder} already holds a database. Stop the server and move that folder aside, or restore into another with --data.`,
      `${folder} já tem um banco de dados. Pare o servidor e mova essa pasta, ou restaure em outra com --data.`,
    );
  }
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw explainFailure(error, folder);
  }
  saveWhole(target, (scratch) => {
    copyFileSync(file, scratch);
    chmodSync(scratch, 0o600);
    checkBackup(scratch, file);
  });
}
