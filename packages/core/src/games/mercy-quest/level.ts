import * as v from 'valibot';
import {
  anything,
  hashOf,
  isSame,
  questErrors,
  readQuest,
  type Quest,
  type QuestFile,
  type Schema,
} from '../../index.ts';
import shippedWorld from './levels/supper-bell.json' with { type: 'json' };
import type { Options } from './types.ts';

const MOST_ERRORS_TOLD = 5;

/** Options are checked again at every start, and a large world is slow to check. */
const accepted = new WeakMap<object, Quest>();

/** Reads and checks a world, or throws sentences that say what is wrong with it. */
export function readLevel(file: unknown): Quest {
  const known = accepted.get(Object(file));
  if (known) return known;
  const level = readQuest(file, 'level');
  // A test checks the shipped world, so that no visitor has to wait for that.
  const errors = file === shippedWorld ? [] : questErrors(level).map(({ message }) => message);
  if (errors.length > 0)
    throw new Error(`level cannot be played. ${errors.slice(0, MOST_ERRORS_TOLD).join(' ')}`);
  accepted.set(Object(file), level).set(level, level);
  return level;
}

/** A world of the host's own, or the shipped one. */
export const WORLD: Schema<Quest> = v.pipe(
  anything(),
  v.transform((file) => readLevel(file ?? shippedWorld)),
);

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
