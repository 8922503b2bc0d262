// What a visitor makes in the catalog stays in their browser, a record to a key.
import { checkOrNull, type Schema } from '@pocket-arcade/core';
import { createStore, type StoreApi } from 'zustand';

const VERSION = 1;

export interface KeptState<Data> {
  /** Null while there is no record. */
  data: Data | null;
  /** False once the browser has refused it, so that it lasts only as long as the page. */
  isStored: boolean;
}

export interface Kept<Data> extends StoreApi<KeptState<Data>> {
  /** Null removes the record. */
  keep: (data: Data | null) => void;
}

function readRecord(key: string): { version?: unknown; data?: unknown } {
  try {
    return Object(JSON.parse(localStorage.getItem(key) ?? 'null'));
  } catch {
    return {};
  }
}

function writeRecord(key: string, data: unknown): boolean {
  // A later release's record is left as it is.
  if (Number(readRecord(key).version) > VERSION) return false;
  try {
    if (data === null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify({ version: VERSION, data }));
    return true;
  } catch {
    return false;
  }
}

export function createKept<Data>(name: string, schema: Schema<Data>): Kept<Data> {
  const key = `pocket-arcade-catalog:${name}`;
  function read(): KeptState<Data> {
    const { version, data } = readRecord(key);
    return { data: version === VERSION ? checkOrNull(schema, data) : null, isStored: true };
  }
  const store = createStore(read);
  addEventListener('storage', (event) => {
    // What only this tab holds is not given up for another tab's.
    if ((event.key ?? key) === key && store.getState().isStored) store.setState(read());
  });
  return { ...store, keep: (data) => store.setState({ data, isStored: writeRecord(key, data) }) };
}
