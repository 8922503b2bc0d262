import { createPilot, fightingTactics } from '../../adventure/index.ts';
import type { Driver } from '../../index.ts';
import type { Mercy } from './types.ts';

/** Plays any world to its end, killing the first `mostKills` creatures. With `Infinity` it fights the boss too. */
export function createAutopilot(mostKills: number): Driver<Mercy> {
  return createPilot(fightingTactics(mostKills));
}

/** Kills nothing, and makes friends with whatever it meets. Where only a kill leads on, it goes no further. */
export const autopilot: Driver<Mercy> = createAutopilot(0);
