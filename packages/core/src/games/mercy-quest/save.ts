import * as v from 'valibot';
import {
  checkOrNull,
  numberBetween,
  text,
  wholeNumber,
  type Point,
  type Saving,
  type Schema,
} from '../../index.ts';
import { fingerprintOf } from './level.ts';
import { isRehearsal, wakingPlace } from './progress.ts';
import type { Mercy, Save, State } from './types.ts';
import { cellUnder, centreOf, isFree, worldOf } from './world.ts';

const COUNT = wholeNumber(0, 1e12);
const PLACE = numberBetween(-1e9, 1e9);
const NAMES = v.array(text());

const SAVE: Schema<Save> = v.object({
  ticks: COUNT,
  deaths: COUNT,
  checkpoint: v.nullable(text()),
  place: v.optional(v.object({ x: PLACE, y: PLACE })),
  keys: v.object({ blue: COUNT, red: COUNT, green: COUNT, yellow: COUNT }),
  kills: v.array(v.object({ id: text(), x: PLACE, y: PLACE })),
  gone: NAMES,
  friends: NAMES,
  seen: NAMES,
});

function write(state: State): Save | null {
  const { options, ticks, deaths, checkpoint, player, kills, friends, seen, keepsPlace } = state;
  const gone = Object.keys(state.gone).map(Number);
  const hasBegun = keepsPlace || checkpoint !== null || gone.length > 0 || friends.length > 0;
  if (isRehearsal(options) || state.ending || !hasBegun) return null;
  const nameOf = (id: number): string => options.level.entities[id]?.id ?? '';
  const hasPlace = keepsPlace && checkpoint === null && player.state.mode !== 'fallen';
  return {
    ticks,
    deaths,
    checkpoint: checkpoint === null ? null : nameOf(checkpoint),
    ...(hasPlace && { place: centreOf(cellUnder(player.transform)) }),
    keys: { ...player.keys },
    kills: kills.map(({ id, x, y }) => ({ id: nameOf(id), x, y })),
    gone: gone.map(nameOf),
    friends: friends.map(nameOf),
    seen: [...seen],
  };
}

/** Puts a save's progress into a new state, leaving out whatever the world does not have. */
export function restore(state: State, save: Save): void {
  const { ids, level, creatures } = worldOf(state.options.level);
  const idsOf = (names: readonly string[]): number[] => names.flatMap((name) => ids.get(name) ?? []);
  const living = new Set(creatures);
  for (const { id: name, x, y } of save.kills) {
    const id = ids.get(name);
    if (id !== undefined && living.delete(id)) state.kills.push({ id, x, y });
  }
  for (const id of [...idsOf(save.gone), ...state.kills.map((kill) => kill.id)])
    if (!living.has(id)) state.gone[id] = true;
  state.friends = idsOf(save.friends).filter((id) => living.delete(id));
  state.checkpoint =
    idsOf(save.checkpoint === null ? [] : [save.checkpoint]).find(
      (id) => level.entities[id]?.kind === 'checkpoint',
    ) ?? null;
  state.player.keys = save.keys;
  state.keepsPlace = save.place !== undefined;
  state.ticks = save.ticks;
  state.deaths = save.deaths;
  state.seen = save.seen;
  state.resumed = true;
}

/** Where a run opens: where its save left the player, if they can stand there, or else where they would wake. */
export function resumingPlace(state: State, save: Save | null): Point {
  const cell = save?.place && cellUnder(save.place);
  return cell && isFree(state, cell) ? centreOf(cell) : wakingPlace(state);
}

export const saving: Saving<Mercy> = {
  version: 2,
  slot: (options) => (isRehearsal(options) ? 'rehearsal' : fingerprintOf(options.level)),
  write,
  read: (stored) => checkOrNull(SAVE, stored),
};
