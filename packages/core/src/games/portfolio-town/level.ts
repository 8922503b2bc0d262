import * as v from 'valibot';
import { readLevel } from '../../adventure/index.ts';
import { QUEST_FORMAT, QUEST_VERSION, anything, type Quest, type Schema } from '../../index.ts';
import { makeTown } from '../../town/index.ts';
import { toLetProfile } from './to-let.ts';
import { TOWN_SEED } from './tuning.ts';

const pacified = new WeakMap<Quest, Quest>();
let toLet: Quest | undefined;

/** Reads a world as a peaceful one, or throws sentences that say why it cannot begin. */
export function readTown(file: unknown): Quest {
  const level = readLevel(file ?? (toLet ??= makeTown(toLetProfile(), { seed: TOWN_SEED })));
  if (level.peaceful) return level;
  const town = pacified.get(level) ?? readLevel({ ...level, version: QUEST_VERSION, peaceful: true });
  pacified.set(level, town);
  return town;
}

/** A world of the host's own, or a town to let. */
export const WORLD: Schema<Quest> = v.pipe(anything(), v.transform(readTown));

/** One bare cell, on which no town has been built yet. */
export const PLOT: object = {
  format: QUEST_FORMAT,
  version: QUEST_VERSION,
  name: '',
  peaceful: true,
  roomSize: [1, 1],
  legend: {},
  rooms: [{ at: [0, 0], rows: ['.'] }],
  entities: [{ id: 'visitor', kind: 'player', room: [0, 0], at: [0, 0] }],
};
