import { lerp, roundOf, type Cell, type Entity } from '../../index.ts';
import { activity, directionOf, offset } from '../actors.ts';
import { isInEarshot } from '../talk.ts';
import type { State } from '../types.ts';
import { centreOf, entityOf, worldOf } from '../world.ts';

const rounds = new WeakMap<Entity, Cell[]>();

function cellsOf(state: State, id: number): Cell[] {
  const entity = entityOf(state, id);
  const cells = rounds.get(entity) ?? roundOf(worldOf(state.options.level).atlas, entity);
  rounds.set(entity, cells);
  return cells;
}

/** People: those on patrol walk their rounds, and the others face down again once the player has gone. */
export function stroll(state: State): void {
  for (const actor of state.actors) {
    const { id, kind, round, transform } = actor;
    if (kind === 'person' && !round && !isInEarshot(state, actor)) transform.facing = 'down';
    if (!round) continue;
    const cells = cellsOf(state, id);
    round.along = (round.along + round.speed) % cells.length;
    const walked = Math.floor(round.along);
    const [from, to] = [cells[walked], cells[walked + 1] ?? cells[0]];
    if (!from || !to) continue;
    const share = round.along - walked;
    const place = centreOf([lerp(from[0], to[0], share), lerp(from[1], to[1], share)]);
    transform.velocity = offset(transform, place);
    transform.facing = directionOf(offset(centreOf(from), centreOf(to)));
    if (actor.state?.mode !== 'walk') actor.state = activity('walk');
  }
}
