// Where an autopilot goes next. It looks no further than what can be done now, so it needs no solver.
import {
  earshotOf,
  file,
  isGoal,
  isPickup,
  isSpeaker,
  type Cell,
  type Entity,
  type Passage,
} from '../index.ts';
import { canBeMet, timesHeard } from './heard.ts';
import { findWay, type Routes } from './routes.ts';
import { landmarksOf } from './systems/converse.ts';
import { branchNow, branchOf, choicesOnOffer, openChoices } from './talk.ts';
import type { State, Talk } from './types.ts';
import { cellUnder, entityOf, homeOf, isFree, isPresent, snaresAt, worldOf } from './world.ts';

/** Errands are taken in this order. What has been heard comes after the endings, the least heard first. */
const NEW = 0;
const ENDING = 1;
/** Words that change nothing are heard again this much less often than those that do. */
const IDLE_TALK = 20;

export interface Plan {
  /** The ids of those that it has set out for. */
  aims: Set<number>;
  routes: Routes;
  /** The id in the world's file of a landmark to go to first. */
  landmark: string | undefined;
  /** Whether nothing new is left within reach. */
  isEnding: boolean;
}

function has(passage: Passage | undefined, ...types: string[]): boolean {
  return passage?.effects.some(({ type }) => types.includes(type)) ?? false;
}

/** No route crosses a goal, a warp, or a trigger that would do as they do. */
export function isOpen(state: State, cell: Cell): boolean {
  const takesAway = (id: number): boolean => {
    const entity = entityOf(state, id);
    return (
      isGoal(entity) ||
      entity.kind === 'warp' ||
      has(branchOf(state, id, branchNow(state, id)), 'warp', 'end')
    );
  };
  return isFree(state, cell) && !snaresAt(state, cell).some(takesAway);
}

function rankOfTalk(state: State, id: number): number | undefined {
  const now = branchNow(state, id);
  const branch = branchOf(state, id, now);
  if (!branch) return undefined;
  const choices = openChoices(state, branch);
  const goingOn = choices.filter((choice) => !has(branch.choices[choice], 'end'));
  if (has(branch, 'end') || (choices.length > 0 && goingOn.length === 0)) return ENDING;
  const times = timesHeard(state, id, now);
  // The branch's own effects may keep a choice from ever being offered.
  const hasNews =
    times <= choices.length && goingOn.some((choice) => timesHeard(state, id, now, choice) === 0);
  if (times === 0 || hasNews) return NEW;
  if (goingOn.length < choices.length) return ENDING;
  const acts = [branch, ...branch.choices].some(({ effects }) => effects.length > 0);
  return ENDING + times * (acts ? 1 : IDLE_TALK);
}

function rankOf(state: State, id: number, hunts: (entity: Entity) => boolean): number | undefined {
  const entity = entityOf(state, id);
  if (!isPresent(state, id)) return undefined;
  if (isGoal(entity)) return ENDING;
  const isErrand =
    isPickup(entity) ||
    (entity.kind === 'door' && state.player.keys[entity.colour] > 0) ||
    (canBeMet(entity) && !isSpeaker(entity) && timesHeard(state, id) === 0) ||
    hunts(entity);
  return isErrand ? NEW : rankOfTalk(state, id);
}

/** The cells from which an errand is done, or towards which it is. */
function spotsOf(state: State, id: number): Cell[] {
  const entity = entityOf(state, id);
  const { atlas } = worldOf(state.options.level);
  if (canBeMet(entity)) return earshotOf(atlas, entity).filter((cell) => isOpen(state, cell));
  const isTrodden = isPickup(entity) || isGoal(entity) || entity.kind === 'trigger';
  return [homeOf(state, id)].filter((cell) => !isTrodden || isFree(state, cell));
}

/** Routes to the nearest of the most pressing errands that can be reached, on foot or by the map. */
export function plan(state: State, hunts: (entity: Entity) => boolean): Plan | null {
  const errands = new Map<number, number[]>();
  for (const id of state.options.level.entities.keys()) {
    const rank = rankOf(state, id, hunts);
    if (rank !== undefined) file(errands, rank, id);
  }
  const here = cellUnder(state.player.transform);
  const landmarks = landmarksOf(state);
  const stops = landmarks.map((id) => homeOf(state, id));
  const isClear = (cell: Cell): boolean => isOpen(state, cell);
  for (const [rank, aims] of [...errands].toSorted(([one], [other]) => one - other)) {
    const ends = aims.flatMap((id) => spotsOf(state, id));
    const onFoot = findWay(state, [here], ends, isClear);
    const way = onFoot ?? (stops.length > 0 ? findWay(state, stops, ends, isClear) : null);
    if (!way) continue;
    const landmark = onFoot ? undefined : state.options.level.entities[landmarks[way.origin] ?? -1]?.id;
    return { aims: new Set(aims), routes: way.routes, landmark, isEnding: rank >= ENDING };
  }
  return null;
}

/** The least heard of the choices on offer. One that ends the game is taken when nothing else is left. */
export function pickChoice(state: State, talk: Talk, isEnding: boolean): number | undefined {
  const { speaker, branch } = talk;
  const { choices = [] } = branchOf(state, speaker, branch) ?? {};
  const isAmiss = (choice: number): number => Number(has(choices[choice], 'end') !== isEnding);
  const times = (choice: number): number => timesHeard(state, speaker, branch, choice);
  return choicesOnOffer(state, talk).toSorted(
    (one, other) => isAmiss(one) - isAmiss(other) || times(one) - times(other),
  )[0];
}
