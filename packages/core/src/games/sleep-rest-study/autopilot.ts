import { clamp, quantise, type Driver } from '../../index.ts';
import { isTired, pendingOf } from './things.ts';
import { ARTI, CATCH, CATCH_Y, FULL_BAR, ROOM } from './tuning.ts';
import type { Bars, Falling, Semester, State, Thing } from './types.ts';

const PLACES_APART = 25;
/** It wants good things this far inside its reach, and bad ones this far outside. */
const SAFETY = 30;
/** A thing that is this many ticks away counts for half as much as one that has arrived. */
const FORESIGHT_TICKS = 20;
/** What a point of score is worth, in units of a bar. */
const POINT = 10;
/** Just enough that it stays put when nothing is to be gained. */
const STEP_COST = 1e-5;

/** How good it is to have a bar at this level. The emptier it is, the more each unit matters. */
function comfortOf(level: number): number {
  const lack = 1 - Math.min(level, FULL_BAR) / FULL_BAR;
  return level / 2 - 2 * FULL_BAR * lack * lack * lack;
}

/** How much better a catch is than a miss, with the crashes that are already on their way. */
export function worthOf({ caught, tired, later, missed }: Thing, state: State): number {
  const now = (isTired(state.arti) && tired) || caught;
  const pending = pendingOf(state);
  const gain = (bar: keyof Bars): number => {
    const level = state.arti[bar] + Math.min(pending[bar], 0);
    const inTheEnd = now[bar] + later[bar];
    const atWorst = Math.min(now[bar], inTheEnd);
    return (comfortOf(level + inTheEnd) + comfortOf(level + atWorst)) / 2 - comfortOf(level + missed[bar]);
  };
  return POINT + gain('health') + gain('joy');
}

/** Where to head for, at `speed`, so as to catch the most worth on the way and on arrival. */
export function bestPlace(
  from: number,
  speed: number,
  seen: readonly (Falling & { worth: number })[],
): number {
  const { reach } = CATCH;
  const chances = seen.map(({ x, y, speed: fallSpeed, worth }) => {
    const ticksAway = Math.max(0, CATCH_Y - y) / fallSpeed;
    const distance = ticksAway / FORESIGHT_TICKS;
    return {
      aside: x - from,
      walkUntilLow: speed * ticksAway,
      walkUntilGone: (speed * (ROOM.height - y)) / fallSpeed,
      weight: worth / (1 + distance * distance),
    };
  });
  let best = { place: from, value: -Infinity };
  for (let place: number = ARTI.margin; place <= ROOM.width - ARTI.margin; place += PLACES_APART) {
    const [way, walk] = [place < from ? -1 : 1, Math.abs(place - from)];
    let value = -walk * STEP_COST;
    for (const { aside, walkUntilLow, walkUntilGone, weight } of chances) {
      const ahead = way * aside;
      const gap = Math.max(Math.min(walk, walkUntilLow) - ahead, ahead - Math.min(walk, walkUntilGone));
      const certainty = (reach - gap) / SAFETY + (weight < 0 ? 1 : 0);
      if (certainty > 0) value += weight * Math.min(certainty, 1);
    }
    if (value > best.value) best = { place, value };
  }
  return best.place;
}

/** Weighs everything in the air against the bars, and walks to the best place. */
export const autopilot: Driver<Semester> = (state) => {
  const { arti, falling } = state;
  const seen = falling.map((one) => ({ ...one, worth: worthOf(one.thing, state) }));
  const effort = clamp((bestPlace(arti.x, ARTI.speed, seen) - arti.x) / ARTI.speed, -1, 1);
  return { seat: { move: { x: quantise(effort, 8), y: 0 } } };
};
