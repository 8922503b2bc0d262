import { outcomeOf, readLevel } from '../../adventure/index.ts';
import { around, boardName, type Quest, type Scoring } from '../../index.ts';
import { fingerprintOf } from './level.ts';
import { OPTIONS } from './options.ts';
import { isRehearsal } from './rehearsal.ts';
import { ENDING_SCORES, SCORE } from './tuning.ts';
import type { Mercy, Result, State } from './types.ts';

/** A peaceful world scores for whom the player met, and not for haste, which would be a price on reading. */
export function resultOf(state: State): Result | null {
  const outcome = outcomeOf(state);
  if (!outcome) return null;
  const { ending, friends, deaths, seconds, peaceful } = outcome;
  const earned = state.seen.length * SCORE.perRoom + friends * SCORE.perFriend + deaths * SCORE.perDeath;
  const bonus = peaceful ? peaceful.met * SCORE.perMeeting : Math.max(SCORE.parSeconds - seconds, 0);
  const score = ENDING_SCORES[ending] + Math.max(earned, 0) + bonus;
  return { ...outcome, score: isRehearsal(state.options) ? null : score };
}

/** A tick costs about as much as an ordinary one with this many entities in the world, or creatures nearby. */
const ORDINARY = { entities: 200, nearby: 24 };

/** Creatures and people are awake in the player's room and in the eight around it. */
function effortOf({ entities }: Quest): number {
  const nearby = new Map<string, number>();
  for (const { kind, room } of entities) {
    if (kind !== 'creature' && kind !== 'boss' && kind !== 'person') continue;
    for (const place of around(room).map(String)) nearby.set(place, (nearby.get(place) ?? 0) + 1);
  }
  return Math.max(entities.length / ORDINARY.entities, Math.max(...nearby.values()) / ORDINARY.nearby);
}

export const scoring: Scoring<Mercy> = {
  of: ({ score }) => score,
  board: ({ level, ...others }) => boardName(OPTIONS, others, fingerprintOf(level)),
  effort: ({ level }) => effortOf(readLevel(level)),
};
