import * as v from 'valibot';
import { anything, createAtlas, readQuest, startErrors, type Quest, type Schema } from '../index.ts';

const MOST_ERRORS_TOLD = 5;

/** Options are checked again at every start, and a large world is slow to read. */
const accepted = new WeakMap<object, Quest>();

/** Reads a world, or throws sentences that say why it cannot begin. Whether it can end is for `checkQuest`. */
export function readLevel(file: unknown): Quest {
  const known = accepted.get(Object(file));
  if (known) return known;
  const level = readQuest(file, 'level');
  const errors = startErrors(level, createAtlas(level)).map(({ message }) => message);
  if (errors.length > 0)
    throw new Error(`level cannot be played. ${errors.slice(0, MOST_ERRORS_TOLD).join(' ')}`);
  accepted.set(Object(file), level).set(level, level);
  return level;
}

/** The reader of an option that is a world of the host's own, or else the title's. */
export function worldOr(own: unknown): Schema<Quest> {
  return v.pipe(
    anything(),
    v.transform((file) => readLevel(file ?? own)),
  );
}
