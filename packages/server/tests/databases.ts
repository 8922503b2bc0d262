// Empty databases of both engines. PostgreSQL is there only when TEST_POSTGRES gives the address of one.
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

export interface Scratch extends AsyncDisposable {
  database: string;
}

export interface TestEngine {
  name: string;
  isMissing: boolean;
  create(): Promise<Scratch>;
}

const { TEST_POSTGRES = '' } = process.env;

export async function askPostgres(database: string, statements: string): Promise<void> {
  const client = new pg.Client(database);
  await client.connect();
  await client.query(statements).finally(() => client.end());
}

export const SQLITE: TestEngine = {
  name: 'SQLite',
  isMissing: false,
  async create() {
    const folder = mkdtempSync(join(tmpdir(), 'pocket-arcade-scores-'));
    return {
      database: join(folder, 'scores.sqlite'),
      [Symbol.asyncDispose]: async () => rmSync(folder, { recursive: true }),
    };
  },
};

export const POSTGRES: TestEngine = {
  name: 'PostgreSQL',
  isMissing: !TEST_POSTGRES,
  async create() {
    const schema = `test_${randomBytes(8).toString('hex')}`;
    await askPostgres(TEST_POSTGRES, `create schema ${schema}`);
    const address = new URL(TEST_POSTGRES);
    address.searchParams.set('options', `-c search_path=${schema}`);
    address.searchParams.set('application_name', schema);
    return {
      database: address.href,
      [Symbol.asyncDispose]: () => askPostgres(TEST_POSTGRES, `drop schema ${schema} cascade`),
    };
  },
};

export const ENGINES: readonly TestEngine[] = [SQLITE, POSTGRES];
