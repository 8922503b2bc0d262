// What happens in the player's cell. The check follows the same order, in quest/proof/model/cells.ts.
import { isPickup, speaksOnce, type Tick } from '../../index.ts';
import { actorOf, remove, sourceOf } from '../actors.ts';
import { pickUp, warp } from '../effects.ts';
import { reachGoal } from '../outcome.ts';
import { crossThreshold } from '../rooms.ts';
import { say } from '../speech.ts';
import { branchNow, speak } from '../talk.ts';
import type { Actor, Adventure, State } from '../types.ts';
import { cellUnder, dueAt, entityOf, isPresent, snaresAt, worldOf } from '../world.ts';

/** Shows a trigger's message if there have been kills enough, and says whether there have. */
export function sound(state: State, actor: Actor, tick: Tick<Adventure>): boolean {
  const { trigger } = actor;
  if (!trigger || state.kills.length < trigger.fewestKills) return false;
  say(state, actor, 'narrator', tick);
  tick.emit({ type: 'trigger', number: trigger.number, ...sourceOf(actor) });
  return true;
}

function setOff(state: State, id: number, tick: Tick<Adventure>): void {
  const entity = entityOf(state, id);
  if (entity.kind === 'warp') warp(state, entity.to, entity.id, tick);
  if (entity.kind !== 'trigger') return;
  sound(state, actorOf(state, id), tick);
  // Branches never wait for kills, as the check counts on them.
  if (branchNow(state, id) < 0) return;
  if (speaksOnce(entity)) remove(state, id);
  speak(state, id, tick);
}

/** Picks up all that lies underfoot, sets off what is due, and ends on a goal, unless someone speaks first. */
export function settle(state: State, tick: Tick<Adventure>): void {
  while (!state.talk && !state.ending) {
    const pickup = snaresAt(state, cellUnder(state.player.transform)).find((id) =>
      isPickup(entityOf(state, id)),
    );
    const due = pickup === undefined ? state.due.shift() : undefined;
    if (pickup !== undefined) pickUp(state, pickup, tick);
    else if (due === undefined) return reachGoal(state, tick);
    else if (isPresent(state, due)) setOff(state, due, tick);
  }
}

/** Steps: what the player has just walked onto. */
export function tread(state: State, tick: Tick<Adventure>): void {
  const { transform } = state.player;
  const cell = cellUnder(transform);
  if (!worldOf(state.options.level).hasStory || cell.join() === cellUnder(transform.before).join()) return;
  state.hasLanded = false;
  state.due = dueAt(state, cell);
  crossThreshold(state, tick);
  settle(state, tick);
}
