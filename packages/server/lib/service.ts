import { createPool, type Pool } from './checks/pool.ts';
import { measureOwnOptions } from './games.ts';
import type { FullSettings } from './settings.ts';
import { openStore, type Store } from './store/open.ts';

/** All that a handler holds once it is in use. */
export interface Service extends Store {
  pool: Pool;
}

export async function openService({
  database,
  options,
  limits,
  workers,
  onError,
}: FullSettings): Promise<Service> {
  const optionBytes = await measureOwnOptions(options);
  const store = await openStore(database, onError);
  return { ...store, pool: createPool(workers, { secret: store.secret, options, optionBytes, limits }) };
}

export async function closeService({ pool, db }: Service): Promise<void> {
  await pool.close();
  await db.destroy();
}
