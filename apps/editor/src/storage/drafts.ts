// Drafts in IndexedDB. Each opening of a level writes to a key of its own and never reads first, so
// two tabs cannot overwrite each other, and a write is under way before the tab can close.
import { anything, checkOrNull, numberBetween, oneOf, text, wholeNumber } from '@pocket-arcade/core';
import { readLevel, type Level } from '@pocket-arcade/levels';
import { createStore, del, promisifyRequest } from 'idb-keyval';
import * as v from 'valibot';

const VERSION = 1;

/** One state of one draft. */
export interface Revision {
  id: string;
  revision: number;
}

export interface Draft extends Revision {
  /** The same for all drafts that descend from one level. */
  family: string;
  savedAt: number;
  /** The draft that this one carries on from. That one is cleared away unless it has moved on too. */
  parent: Revision | null;
  level: Level;
}

/** A record that is damaged, or from a later release. It is kept, and can be downloaded. */
export interface Unreadable {
  id: string;
  record: unknown;
}

const withStore = createStore('pocket-arcade-editor', 'drafts');

export async function writeDraft({ id, ...draft }: Draft): Promise<void> {
  await withStore('readwrite', (store) => {
    store.put({ version: VERSION, ...draft }, id);
    store.transaction.commit();
    return promisifyRequest(store.transaction);
  });
}

export async function deleteDraft(id: string): Promise<void> {
  await del(id, withStore);
}

function readDraft(id: string, record: unknown): Draft | null {
  const revision = wholeNumber(0, Infinity);
  const parent = v.nullable(v.object({ id: text(), revision }));
  const schema = v.object({
    version: oneOf([VERSION]),
    revision,
    family: text(),
    savedAt: numberBetween(0, 8e15),
    parent,
    level: anything(),
  });
  const { version: _, ...draft } = checkOrNull(schema, record) ?? {};
  try {
    return 'level' in draft ? { ...draft, id, level: readLevel(draft.level as Level) } : null;
  } catch {
    return null;
  }
}

/** Lists the drafts, the newest first, and clears away those that a later one carries on from. */
export async function listDrafts(): Promise<{ drafts: Draft[]; unreadable: Unreadable[] }> {
  return withStore('readwrite', async (store) => {
    const [keys, records] = await Promise.all([
      promisifyRequest(store.getAllKeys()),
      promisifyRequest<unknown[]>(store.getAll()),
    ]);
    const all = records.map((record, index) => ({
      id: keys[index] as string,
      record,
      draft: readDraft(keys[index] as string, record),
    }));
    const drafts = all.flatMap(({ draft }) => draft ?? []);
    const isOutdated = ({ id, revision }: Draft): boolean =>
      drafts.some(({ parent }) => parent?.id === id && parent.revision >= revision);
    for (const { id } of drafts.filter(isOutdated)) store.delete(id);
    return {
      drafts: drafts.filter((draft) => !isOutdated(draft)).toSorted((a, b) => b.savedAt - a.savedAt),
      unreadable: all.filter(({ draft }) => !draft),
    };
  });
}
