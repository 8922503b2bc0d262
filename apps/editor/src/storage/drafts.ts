// Each opening of a level writes to a key of its own and never reads first, so two tabs cannot overwrite
// each other. Beside each draft is a small card, so that levels are listed without being read.
import { anything, checkOrNull, oneOf, text, wholeNumber } from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/levels';
import { promisifyRequest } from 'idb-keyval';
import * as v from 'valibot';
import { TIME, levelOrNull, read, under, withStore, write } from './database.ts';
import { versionKeys } from './versions.ts';

const VERSION = 1;

/** One state of one draft. */
export interface Revision {
  id: string;
  revision: number;
}

interface Lineage extends Revision {
  /** The same for all drafts that descend from one level. */
  family: string;
  savedAt: number;
  /** The draft that this one carries on from. That one is cleared away unless it has moved on too. */
  parent: Revision | null;
}

export interface Draft extends Lineage {
  level: Level;
}

export interface Card extends Lineage {
  name: string;
  binnedAt: number | null;
}

/** A record that is damaged, or from a later release. It is kept, and can be downloaded. */
export interface Unreadable {
  id: string;
  record: unknown;
}

const REVISION = wholeNumber(0, Infinity);
const LINEAGE = {
  version: oneOf([VERSION]),
  revision: REVISION,
  family: text(),
  savedAt: TIME,
  parent: v.nullable(v.object({ id: text(), revision: REVISION })),
};
const DRAFT = v.object({ ...LINEAGE, level: anything() });
const CARD = v.object({ ...LINEAGE, id: text(), name: text(), binnedAt: v.nullable(TIME) });

const cardKey = ({ family, id }: Lineage): IDBValidKey => ['card', family, id];

export function cardOf({ id, revision, family, savedAt, parent, level }: Draft): Card {
  return { id, revision, family, savedAt, parent, name: level.name, binnedAt: null };
}

function putCard(store: IDBObjectStore, card: Card): void {
  store.put({ ...card, version: VERSION }, cardKey(card));
}

function toDraft(id: string, record: unknown): Draft | null {
  const draft = checkOrNull(DRAFT, record);
  const level = draft && levelOrNull(draft.level);
  return level && { ...draft, id, level };
}

/** A draft that was in the bin comes out of it. */
export function writeDraft(draft: Draft): Promise<void> {
  const { id, revision, family, savedAt, parent, level } = draft;
  const card = cardOf(draft);
  return write((store) => {
    store.put({ version: VERSION, revision, family, savedAt, parent, level }, id);
    putCard(store, card);
  });
}

/** One that cannot be read loses its card, and is listed as unreadable from then on. */
export async function readDraft(card: Card): Promise<Draft | null> {
  const draft = toDraft(card.id, await read(card.id));
  if (!draft) await write((store) => store.delete(cardKey(card)));
  return draft;
}

export function setBinned(card: Card, binnedAt: number | null): Promise<void> {
  return withStore('readwrite', async (store) => {
    // Another tab may have written it since it was listed.
    const now = checkOrNull(CARD, await promisifyRequest<unknown>(store.get(cardKey(card))));
    putCard(store, { ...(now ?? card), binnedAt });
    await promisifyRequest(store.transaction);
  });
}

/** Deletes drafts for good. A level's earlier versions go with the last of its family. */
export function destroyDrafts(cards: readonly Card[]): Promise<void> {
  return withStore('readwrite', async (store) => {
    for (const card of cards) {
      store.delete(card.id);
      store.delete(cardKey(card));
      const others = await promisifyRequest(store.count(under('card', card.family)));
      if (others === 0) store.delete(versionKeys(card.family));
    }
    await promisifyRequest(store.transaction);
  });
}

async function readCards(store: IDBObjectStore, ...family: string[]): Promise<Card[]> {
  const records = await promisifyRequest<unknown[]>(store.getAll(under('card', ...family)));
  return records.flatMap((record) => checkOrNull(CARD, record) ?? []);
}

/** Tells whether one of these cards carries on from all that a draft holds. */
function outdatedBy(cards: readonly Card[]): (draft: Revision) => boolean {
  const carried = new Map<string, number>();
  for (const { id, revision } of cards.flatMap(({ parent }) => parent ?? []))
    carried.set(id, Math.max(revision, carried.get(id) ?? 0));
  return ({ id, revision }) => (carried.get(id) ?? -1) >= revision;
}

/** What has become of a level, outside the bin. There are several once it has been edited in several tabs. */
export async function listBranches(family: string): Promise<Card[]> {
  const cards = await withStore('readonly', (store) => readCards(store, family));
  const isOutdated = outdatedBy(cards);
  return cards.filter((card) => card.binnedAt === null && !isOutdated(card));
}

/** Lists the drafts, the newest first, and clears away those that a later one carries on from. */
export function listDrafts(): Promise<{ cards: Card[]; unreadable: Unreadable[] }> {
  return withStore('readwrite', async (store) => {
    const get = (id: string): Promise<unknown> => promisifyRequest<unknown>(store.get(id));
    const [ids, stored] = await Promise.all([
      promisifyRequest(store.getAllKeys(IDBKeyRange.upperBound([], true))),
      readCards(store),
    ]);
    const known = new Map(stored.map((card) => [card.id, card]));
    const found = await Promise.all(
      (ids as string[]).map(async (id): Promise<Card | Unreadable> => {
        const card = known.get(id);
        if (card) return card;
        const record = await get(id);
        const draft = toDraft(id, record);
        return draft ? cardOf(draft) : { id, record };
      }),
    );
    const all = found.filter((each) => 'name' in each);
    const isOutdated = outdatedBy(all);
    const cards = all.filter((card) => !isOutdated(card));
    for (const card of all.filter(isOutdated)) {
      // A tab of a release without cards may have gone on with the draft.
      const draft = checkOrNull(DRAFT, await get(card.id));
      if (draft && !isOutdated({ ...draft, id: card.id })) cards.push(card);
      else for (const key of [card.id, cardKey(card)]) store.delete(key);
    }
    // Adding leaves alone a card that is there but is of a later version. Full storage only puts it off.
    for (const card of cards.filter(({ id }) => !known.has(id)))
      store
        .add({ ...card, version: VERSION }, cardKey(card))
        .addEventListener('error', (event) => event.preventDefault());
    return {
      cards: cards.toSorted((a, b) => b.savedAt - a.savedAt),
      unreadable: found.filter((each) => 'record' in each),
    };
  });
}
