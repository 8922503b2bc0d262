// What a passage, a pickup or a warp does to the world.
import { clamp, giftOf, isPickup, type Effect, type Tick } from '../index.ts';
import { actorOf, begin, remove, sourceOf } from './actors.ts';
import { finish } from './outcome.ts';
import { announceRoom, arrive, populate } from './rooms.ts';
import { FADE_TICKS } from './tuning.ts';
import type { Adventure, Source, State } from './types.ts';
import { centreOf, countOf, entityOf, homeOf, isInRoom, worldOf } from './world.ts';

/** Adds to a token's count as far as its bounds allow, and says by how much that was. */
export function addTo(state: State, token: string, amount: number): number {
  const known = worldOf(state.options.level).tokens.get(token);
  if (!known) return 0;
  const before = countOf(state, token);
  const count = clamp(before + amount, 0, known.most);
  if (known.colour) state.player.keys[known.colour] = count;
  else state.counts[known.index] = count;
  return count - before;
}

function hand(state: State, token: string, amount: number, source: Source, { emit }: Tick<Adventure>): void {
  const change = addTo(state, token, amount);
  const secret = worldOf(state.options.level).tokens.get(token)?.secret ?? false;
  if (change !== 0)
    emit({ type: change > 0 ? 'give' : 'take', token, count: Math.abs(change), secret, ...source });
}

/** Picks up a key or an item. */
export function pickUp(state: State, id: number, tick: Tick<Adventure>): void {
  const entity = entityOf(state, id);
  if (!isPickup(entity)) return;
  const { token, count } = giftOf(entity);
  const source = sourceOf(actorOf(state, id));
  if (entity.kind === 'key') {
    addTo(state, token, count);
    tick.emit({ type: 'key', colour: entity.colour, ...source });
  } else {
    hand(state, token, count, source, tick);
  }
  remove(state, id);
  populate(state);
}

/** Takes the player to the cell of the entity called `to`, if there is one. `by` is the id of what did it. */
export function warp(state: State, to: string, by: string, tick: Tick<Adventure>): void {
  const id = worldOf(state.options.level).ids.get(to);
  if (!to || id === undefined) return;
  const { player } = state;
  const { facing } = player.transform;
  const place = centreOf(homeOf(state, id));
  const [staysInRoom, roomsBefore] = [isInRoom(state, place), state.seen.length];
  arrive(state, place);
  player.transform.facing = facing;
  begin(player, 'idle');
  state.speech = null;
  state.due = [];
  state.fadeTicks = FADE_TICKS;
  state.hasLanded = true;
  state.keepsPlace = true;
  tick.emit({ type: 'warp', to, ...place, entity: by });
  if (!staysInRoom) announceRoom(state, roomsBefore, tick);
}

/** Does effects in order, up to one that ends the game. */
export function enact(state: State, effects: readonly Effect[], source: Source, tick: Tick<Adventure>): void {
  for (const effect of effects) {
    if (state.ending) break;
    if (effect.type === 'end') finish(state, effect, source, tick);
    else if (effect.type === 'warp') warp(state, effect.to, source.entity, tick);
    else hand(state, effect.token, effect.type === 'give' ? effect.count : -effect.count, source, tick);
  }
  if (effects.length > 0) populate(state);
}
