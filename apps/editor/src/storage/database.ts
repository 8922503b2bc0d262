// One IndexedDB store holds it all. A draft's key is a string, and any other record's is a list that begins
// with its kind. A second store would need an upgrade, which waits for as long as an older tab is open.
import { numberBetween } from '@pocket-arcade/core';
import { readLevel, type Level } from '@pocket-arcade/levels';
import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';

const openStore = createStore('pocket-arcade-editor', 'drafts');

/** Where storage is switched off, the library throws at once, and this rejects instead. */
export const withStore: UseStore = async (mode, task) => openStore(mode, task);

/** Makes all of its changes or none, and waits for nothing, so that they are under way before the tab can close. */
export function write(change: (store: IDBObjectStore) => void): Promise<void> {
  return withStore('readwrite', (store) => {
    change(store);
    store.transaction.commit();
    return promisifyRequest(store.transaction);
  });
}

export function read(key: IDBValidKey): Promise<unknown> {
  return withStore('readonly', (store) => promisifyRequest<unknown>(store.get(key)));
}

/** All keys that begin with these parts. A list sorts after any string or number. */
export function under(...parts: string[]): IDBKeyRange {
  return IDBKeyRange.bound(parts, [...parts, []]);
}

export const TIME = numberBetween(0, 8e15);

export function levelOrNull(stored: unknown): Level | null {
  try {
    return readLevel(stored as Level);
  } catch {
    return null;
  }
}
