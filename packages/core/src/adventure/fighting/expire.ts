import type { Cell, Point, Tick } from '../../index.ts';
import { activity, isOver, sourceOf } from '../actors.ts';
import { arrive } from '../rooms.ts';
import { findWay } from '../routes.ts';
import { refugeOf } from '../save.ts';
import { MARK, PLAYER } from '../tuning.ts';
import type { Adventure, State } from '../types.ts';
import { cellUnder, centreOf, isFree, snaresAt, worldOf } from '../world.ts';

/** About a hundred rooms. It keeps the cost of a fall the same in a world of any size. */
const MOST_CELLS_SEARCHED = 20_000;

/**
 * At the checkpoint, if the player could walk there now and set nothing off, or else where they fell.
 * So a fall passes no gate, and takes them nowhere that the check has not been.
 */
function wakingPlace(state: State): Point {
  const refuge = refugeOf(state);
  if (!worldOf(state.options.level).hasStory) return centreOf(refuge);
  const here = cellUnder(state.player.transform);
  const isQuiet = (cell: Cell): boolean => isFree(state, cell) && snaresAt(state, cell).length === 0;
  const canWalk = isQuiet(refuge) && findWay(state, [here], [refuge], isQuiet, MOST_CELLS_SEARCHED);
  return centreOf(canWalk ? refuge : here);
}

/** Status, for the fight: the boss's marks burst, and the fallen wake. */
export function expire(state: State, { emit }: Tick<Adventure>): void {
  const { player, actors } = state;
  for (const actor of actors) {
    if (actor.kind !== 'mark' || actor.state?.mode !== 'signal' || !isOver(actor.state)) continue;
    actor.state = activity('attack', MARK.burstTicks);
    emit({ type: 'burst', ...sourceOf(actor) });
  }
  if (player.state.mode !== 'fallen' || !isOver(player.state)) return;
  player.health.now = player.health.most;
  player.invincibility = { ticksLeft: PLAYER.invincibleTicks };
  state.speech = null;
  arrive(state, wakingPlace(state));
  emit({ type: 'wake', ...sourceOf(player) });
}
