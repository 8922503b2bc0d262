import { messageOf } from '../refusal.ts';
import { migrate } from './migrations.ts';
import type { Db, Engine } from './tables.ts';

export interface Store {
  db: Db;
  secret: string;
}

export function isPostgres(database: string): boolean {
  return /^postgres(ql)?:/.test(database);
}

/** Only the engine that is used is loaded. */
export async function openEngine(database: string, onError: (error: unknown) => void): Promise<Engine> {
  return isPostgres(database)
    ? (await import('./postgres.ts')).openPostgres(database, onError)
    : (await import('./sqlite.ts')).openSqlite(database);
}

export async function openStore(database: string, onError: (error: unknown) => void): Promise<Store> {
  let engine: Engine | undefined;
  try {
    engine = await openEngine(database, onError);
    return { db: engine.db, secret: await migrate(engine) };
  } catch (cause) {
    await engine?.db.destroy();
    // An address may hold a password.
    const name = isPostgres(database) ? 'The PostgreSQL database' : database;
    throw new Error(`${name} cannot be opened. ${messageOf(cause)}`, { cause });
  }
}
