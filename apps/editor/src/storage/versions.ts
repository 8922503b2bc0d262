// Earlier versions of a level. All but the level itself is in the key, so they are listed and thinned unread.
import { anything, checkOrNull, oneOf, text } from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/levels';
import { promisifyRequest } from 'idb-keyval';
import * as v from 'valibot';
import { TIME, levelOrNull, read, under, withStore, write } from './database.ts';
import { thinned, type Moment } from './thinning.ts';

/** It is in the key too, so that thinning never meets a later release's records. */
const VERSION = 1;
const KIND = `version-${VERSION}`;

export interface Version extends Moment {
  family: string;
}

const KEY = v.tuple([text(), text(), TIME, oneOf(['work', 'loss'])]);
const RECORD = v.object({ version: oneOf([VERSION]), level: anything() });

const keyOf = ({ family, savedAt, before }: Version): IDBValidKey => [KIND, family, savedAt, before];

export function versionKeys(family: string): IDBKeyRange {
  return under(KIND, family);
}

/** The newest first. */
export async function listVersions(family: string): Promise<Version[]> {
  const keys = await withStore('readonly', (store) =>
    promisifyRequest(store.getAllKeys(versionKeys(family))),
  );
  return keys.toReversed().flatMap((key) => {
    const parts = checkOrNull(KEY, key);
    return parts ? { family, savedAt: parts[2], before: parts[3] } : [];
  });
}

export async function readVersion(version: Version): Promise<Level | null> {
  return levelOrNull(checkOrNull(RECORD, await read(keyOf(version)))?.level);
}

export async function writeVersion(version: Version, level: Level): Promise<void> {
  await write((store) => store.put({ version: VERSION, level }, keyOf(version)));
  const all = await listVersions(version.family);
  const kept = thinned(all);
  await write((store) => {
    for (const each of all) if (!kept.includes(each)) store.delete(keyOf(each));
  });
}
