import { readLevel, worldOr } from '../../adventure/index.ts';
import { hashOf, isSame, type Quest, type QuestFile, type Schema } from '../../index.ts';
import shippedWorld from './levels/supper-bell.json' with { type: 'json' };
import type { Options } from './types.ts';

/** A world of the host's own, or the shipped one. */
export const WORLD: Schema<Quest> = worldOr(shippedWorld);

export function checkStartRoom(options: Options): Options {
  const { level, startRoom } = options;
  if (startRoom === null || readLevel(level).rooms.some(({ name }) => name === startRoom)) return options;
  throw new Error(
    `startRoom must be the name of one of the level's rooms, not ${JSON.stringify(startRoom)}.`,
  );
}

/** What players' saves and scores in the shipped world are stored under. It stays when that world is redrawn. */
const SHIPPED_FINGERPRINT = 'gps66w';

/** A short name for a world's whole content, so that two worlds share neither a save nor a top ten. */
export function fingerprintOf(file: QuestFile): string {
  const level = readLevel(file);
  const shipped = readLevel(shippedWorld);
  if (level === shipped || isSame(level, shipped)) return SHIPPED_FINGERPRINT;
  // A forger can give an easy world any hash that they like.
  const hash = hashOf(level);
  return hash === SHIPPED_FINGERPRINT ? `${hash}-other` : hash;
}
