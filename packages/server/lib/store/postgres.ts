import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Engine } from './tables.ts';

const PATIENCE_MILLISECONDS = 10_000;

export function openPostgres(connectionString: string, onError: (error: unknown) => void): Engine {
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: PATIENCE_MILLISECONDS,
    // A process that hangs while it holds a board must not stop the others for good.
    idle_in_transaction_session_timeout: PATIENCE_MILLISECONDS,
    allowExitOnIdle: true,
  });
  // A connection that breaks is replaced, but with nobody listening it would end the process.
  pool.on('connect', (client) => client.on('error', onError)).on('error', () => {});
  return {
    db: new Kysely({ dialect: new PostgresDialect({ pool }) }),
    types: { bytes: 'bytea', key: 'text collate "C"' },
    lockSchema: (transaction) =>
      sql`select pg_advisory_xact_lock(hashtext('pocket-arcade'))`.execute(transaction),
  };
}
