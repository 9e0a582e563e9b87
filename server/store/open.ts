import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { badInput } from '../domain/errors.ts';
import { Db } from './database.ts';
import { explainFailure } from './failures.ts';
import { MIGRATIONS } from './migrations/index.ts';

/** "BNCA", in the file's header. */
const APPLICATION_ID = 0x424e4341;

export const DATABASE_NAME = 'banca.db';
const LOG_BYTES_KEPT = 64 * 2 ** 20;

export interface OpenOptions {
  /** Start a new installation if the folder holds none. */
  create?: boolean;
  migrations?: string[];
}

export function openDatabase(folder: string, { create = false, migrations = MIGRATIONS }: OpenOptions = {}): Db {
  const file = join(folder, DATABASE_NAME);
  if (!create && !existsSync(file)) {
    throw badInput(
      `There is no Banca database in ${folder}. Point --data at the server's data folder.`,
      `Não há banco de dados do Banca em ${folder}. Aponte --data para a pasta de dados do servidor.`,
    );
  }
  let db: Db | undefined;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    db = new Db(file);
    // Checked before any setting that writes to the file.
    const format = knownFormat(db, migrations.length);
    db.whenFree(() => db!.sqlite.exec('PRAGMA journal_mode = WAL'));
    db.sqlite.exec(
      `PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA journal_size_limit = ${LOG_BYTES_KEPT}`,
    );
    if (format < migrations.length) migrate(db, format, migrations);
    return db;
  } catch (error) {
    db?.close();
    throw explainFailure(error, file);
  }
}

/** The database's format, unless it is one that this Banca must leave alone. */
export function knownFormat(db: Db, newest: number, name = db.file): number {
  const { format, application, tables } = db.get<{ format: number; application: number; tables: number }>(
    `SELECT user_version AS format, application_id AS application, (SELECT count(*) FROM sqlite_schema) AS tables
     FROM pragma_user_version, pragma_application_id`,
  )!;
  if (tables > 0 && application !== APPLICATION_ID) {
    throw badInput(`${name} belongs to another program.`, `${name} pertence a outro programa.`);
  }
  if (format > newest) {
    throw badInput(
      `${name} was written by a newer Banca (format ${format}; this one reads up to ${newest}). It was left untouched. Upgrade Banca to open it.`,
      `${name} foi gravado por um Banca mais novo (formato ${format}; este lê até o ${newest}). O arquivo não foi alterado. Atualize o Banca para abri-lo.`,
    );
  }
  return format;
}

/** All the steps or none, in one transaction with the format's number, after a backup. */
function migrate(db: Db, from: number, migrations: string[]): void {
  const backup = `${db.file}.format-${from}.${Date.now()}-${process.pid}.backup`;
  const upgrade = (): void => {
    // Another process may have migrated while this one waited for the lock.
    for (const migration of migrations.slice(knownFormat(db, migrations.length))) db.sqlite.exec(migration);
    if (db.get('SELECT 1 FROM pragma_foreign_key_check LIMIT 1')) throw new Error('A migration broke a foreign key.');
    db.sqlite.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${migrations.length}`);
  };
  try {
    if (from > 0) db.sqlite.prepare('VACUUM INTO ?').run(backup);
    // With the keys on, a step that rebuilds a table would delete every row that refers to it.
    db.withPragma('foreign_keys', 0, () => db.write(upgrade));
  } catch (error) {
    // The database is as it was, and a service that keeps restarting must not fill the disk with copies.
    rmSync(backup, { force: true });
    throw error;
  }
}
