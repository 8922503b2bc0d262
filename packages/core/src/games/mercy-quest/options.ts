import * as v from 'valibot';
import {
  ENDINGS,
  anything,
  questErrors,
  flag,
  oneOf,
  readQuest,
  text,
  wholeNumber,
  type Quest,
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
  const errors = questErrors(level).map(({ message }) => message);
  if (errors.length > 0)
    throw new Error(`level cannot be played. ${errors.slice(0, MOST_ERRORS_TOLD).join(' ')}`);
  accepted.set(Object(file), level).set(level, level);
  return level;
}

export const OPTIONS: Schema<Options> = v.pipe(
  v.object({
    level: v.pipe(
      v.optional(anything(), () => shippedWorld),
      v.transform(readLevel),
    ),
    blood: v.optional(flag(), true),
    debug: v.optional(flag(), false),
    startRoom: v.optional(v.nullable(text()), null),
    startKills: v.optional(wholeNumber(0, 9999), 0),
    startEnding: v.optional(v.nullable(oneOf(ENDINGS)), null),
  }),
  v.transform((options) => {
    const { level, startRoom } = options;
    if (startRoom === null || level.rooms.some(({ name }) => name === startRoom)) return options;
    throw new Error(
      `startRoom must be the name of one of the level's rooms, not ${JSON.stringify(startRoom)}.`,
    );
  }),
);
