// Which ending a run has earned, and what it comes to.
import { TICKS_A_SECOND, isGoal, type Ending, type EndingName, type Tick } from '../index.ts';
import { actorOf, sourceOf } from './actors.ts';
import { canBeMet, timesHeard } from './heard.ts';
import { areAllDead } from './rooms.ts';
import type { Adventure, Outcome, Source, State } from './types.ts';
import { cellUnder, entityOf, snaresAt, worldOf } from './world.ts';

function endingOf(state: State): EndingName {
  const { bosses } = worldOf(state.options.level);
  if (bosses.length > 0 && bosses.every((id) => state.gone[id])) return 'reckoning';
  if (state.kills.length === 0) return 'mercy';
  return areAllDead(state) ? 'silence' : 'regret';
}

export function finish(state: State, words: Ending | null, source: Source, { emit }: Tick<Adventure>): void {
  state.ending = endingOf(state);
  if (words?.title || words?.text) state.lastWords = { title: words.title, text: words.text };
  emit({ type: 'end', ending: state.ending, ...source });
}

/** Ends the game if the player is on a goal. */
export function reachGoal(state: State, tick: Tick<Adventure>): void {
  const id = snaresAt(state, cellUnder(state.player.transform)).find((each) => isGoal(entityOf(state, each)));
  if (id === undefined || state.ending) return;
  const goal = entityOf(state, id);
  finish(state, (goal.kind === 'goal' && goal.ending) || null, sourceOf(actorOf(state, id)), tick);
}

/** Null until the game is over. */
export function outcomeOf(state: State): Outcome | null {
  const { options, ending, lastWords, ticks, kills, friends, deaths } = state;
  if (!ending) return null;
  const { level, creatures } = worldOf(options.level);
  const words = lastWords ?? level.endings[ending];
  const meetings = level.entities.flatMap((entity, id) => (canBeMet(entity) ? timesHeard(state, id) : []));
  return {
    ending,
    words: words ? { ...words } : null,
    kills: kills.length,
    friends: friends.length,
    creatures: creatures.length,
    deaths,
    seconds: Math.floor(ticks / TICKS_A_SECOND),
    ...(level.peaceful && { peaceful: { met: meetings.filter(Boolean).length, of: meetings.length } }),
  };
}
