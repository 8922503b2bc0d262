// How far a run has come: where the player wakes, which ending they have earned, and what it scores.
import { TICKS_A_SECOND, type EndingName, type Point } from '../../index.ts';
import { areAllDead } from './rooms.ts';
import { ENDING_SCORES, SCORE } from './tuning.ts';
import type { PlayedOptions, Result, State } from './types.ts';
import { centreOf, worldOf } from './world.ts';

/** Whether an option opens the game part of the way through. */
export function isRehearsal({ startRoom, startKills, startEnding }: PlayedOptions): boolean {
  return startRoom !== null || startKills > 0 || startEnding !== null;
}

export function wakingPlace({ options, checkpoint }: State): Point {
  const { atlas, start, level } = worldOf(options.level);
  const entity = checkpoint === null ? undefined : level.entities[checkpoint];
  return centreOf(entity ? atlas.cellOf(entity) : start);
}

export function endingOf(state: State): EndingName {
  const { bosses } = worldOf(state.options.level);
  if (bosses.length > 0 && bosses.every((id) => state.gone[id])) return 'reckoning';
  if (state.kills.length === 0) return 'mercy';
  return areAllDead(state) ? 'silence' : 'regret';
}

export function resultOf({ options, ending, ticks, kills, friends, seen, deaths }: State): Result | null {
  if (!ending) return null;
  const seconds = Math.floor(ticks / TICKS_A_SECOND);
  const earned = seen.length * SCORE.perRoom + friends.length * SCORE.perFriend + deaths * SCORE.perDeath;
  const score = ENDING_SCORES[ending] + Math.max(earned, 0) + Math.max(SCORE.parSeconds - seconds, 0);
  const words = options.level.endings[ending];
  return {
    ending,
    words: words ? { ...words } : null,
    kills: kills.length,
    friends: friends.length,
    creatures: worldOf(options.level).creatures.length,
    deaths,
    seconds,
    score: isRehearsal(options) ? null : score,
  };
}
