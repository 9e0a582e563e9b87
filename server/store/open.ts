import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { badInput } from '../domain/errors.ts';
import { Db } from './database.ts';
import { explainFailure } from './failures.ts';
import { MIGRATIONS } from './migrations/index.ts';

/** "BNCA", in the file's header. */
const APPLICATION_ID = 0x424e4341;

export interface OpenOptions {
  /** Start a new installation if the folder holds none. */
  create?: boolean;
  migrations?: string[];
}

export function openDatabase(folder: string, { create = false, migrations = MIGRATIONS }: OpenOptions = {}): Db {
  const file = join(folder, 'banca.db');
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
    db.sqlite.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON');
    if (format < migrations.length) migrate(db, format, migrations);
    return db;
  } catch (error) {
    db?.close();
    throw explainFailure(error, file);
  }
}

function knownFormat(db: Db, newest: number): number {
  const { format, application, tables } = db.get<{ format: number; application: number; tables: number }>(
    `SELECT user_version AS format, application_id AS application, (SELECT count(*) FROM sqlite_schema) AS tables
     FROM pragma_user_version, pragma_application_id`,
  )!;
  if (tables > 0 && application !== APPLICATION_ID) {
    throw badInput(`${db.file} belongs to another program.`, `${db.file} pertence a outro programa.`);
  }
  if (format > newest) {
    throw badInput(
      `${db.file} was written by a newer Banca (format ${format}; this one reads up to ${newest}). It was left untouched. Upgrade Banca to open it.`,
      `${db.file} foi gravado por um Banca mais novo (formato ${format}; este lê até o ${newest}). O arquivo não foi alterado. Atualize o Banca para abri-lo.`,
    );
  }
  return format;
}

function migrate(db: Db, from: number, migrations: string[]): void {
  if (from > 0) db.sqlite.prepare('VACUUM INTO ?').run(`${db.file}.format-${from}.${Date.now()}.backup`);
  db.write(() => {
    // Another process may have migrated while this one waited for the lock.
    for (const migration of migrations.slice(knownFormat(db, migrations.length))) db.sqlite.exec(migration);
    db.sqlite.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${migrations.length}`);
  });
}
