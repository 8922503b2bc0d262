import { chmodSync, existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  CompiledQuery,
  Kysely,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type SqliteDatabase,
  type SqliteStatement,
  type TransactionSettings,
} from 'kysely';
import Database from 'libsql';
import type { Engine } from './tables.ts';

const BUSY_MILLISECONDS = 5000;

/** A transaction that has read cannot wait for another process's write, so a writer takes its lock first. */
class Driver extends SqliteDriver {
  override async beginTransaction(
    connection: DatabaseConnection,
    settings?: TransactionSettings,
  ): Promise<void> {
    const begin = settings?.accessMode === 'read only' ? 'begin' : 'begin immediate';
    await connection.executeQuery(CompiledQuery.raw(begin));
  }
}

/** A statement holds native memory that the collector does not see, so each is prepared only once. */
function reusingStatements(file: Database.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    close: () => file.close(),
    prepare(query) {
      const statement = statements.get(query) ?? (file.prepare(query) as SqliteStatement);
      statements.set(query, statement);
      return statement;
    },
  };
}

export function openSqlite(path: string): Engine {
  const isNew = path !== ':memory:' && !existsSync(path);
  if (isNew) mkdirSync(dirname(path), { recursive: true });
  const file = new Database(path, { timeout: BUSY_MILLISECONDS });
  // It will hold the secret.
  if (isNew) chmodSync(path, 0o600);
  // A commit is on the disk before it returns, so an acknowledged score outlives even a power cut.
  file.exec('pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on');
  const config = { database: reusingStatements(file) };
  const dialect = Object.assign(new SqliteDialect(config), { createDriver: () => new Driver(config) });
  return { db: new Kysely({ dialect }), types: { bytes: 'blob', key: 'text' }, lockSchema: async () => {} };
}
