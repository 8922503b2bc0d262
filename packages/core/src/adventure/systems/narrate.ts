import { distance, isSpeaker, type Tick } from '../../index.ts';
import { activity, isFoe, remove, sourceOf } from '../actors.ts';
import { hear, timesHeard } from '../heard.ts';
import { reachGoal } from '../outcome.ts';
import { crossThreshold } from '../rooms.ts';
import { say } from '../speech.ts';
import { isInEarshot } from '../talk.ts';
import { SPEECH } from '../tuning.ts';
import type { Actor, Adventure, Foe, State } from '../types.ts';
import { cellUnder, entityOf, isFree, isInRoom } from '../world.ts';
import { sound } from './tread.ts';

/** Whether the player is a step or two from an actor's cell, with no wall or door between. */
function isBeside(state: State, actor: Actor): boolean {
  const [x, y] = cellUnder(actor.transform);
  const [ownX, ownY] = cellUnder(state.player.transform);
  if (Math.abs(x - ownX) > 1 || Math.abs(y - ownY) > 1 || !isInRoom(state, actor.transform)) return false;
  return isFree(state, [x, y]) && (isFree(state, [x, ownY]) || isFree(state, [ownX, y]));
}

function rest(state: State, checkpoint: Actor, { emit }: Tick<Adventure>): void {
  const { health } = state.player;
  if (state.checkpoint === checkpoint.id && health.now === health.most) return;
  state.checkpoint = checkpoint.id;
  health.now = health.most;
  for (const actor of state.actors)
    if (actor.kind === 'checkpoint') actor.state = activity(actor === checkpoint ? 'lit' : 'idle');
  emit({ type: 'checkpoint', ...sourceOf(checkpoint) });
}

/** Triggers that are plain, alike and in one room are one trigger, laid across a path. */
function trip(state: State, actor: Actor, tick: Tick<Adventure>): void {
  if (state.hasLanded || !sound(state, actor, tick)) return;
  for (const { id, trigger: other, message, transform } of state.actors) {
    const isAlike = other?.isPlain && other.number === actor.trigger?.number && message === actor.message;
    if (isAlike && !other.goal && isInRoom(state, transform)) remove(state, id);
  }
}

function admire(state: State, { id }: Actor): void {
  if (!isSpeaker(entityOf(state, id)) && timesHeard(state, id) === 0) hear(state, id);
}

/** Whether the player's centre is in an actor's cell. */
function isUnderfoot({ player: { transform } }: State, actor: Actor): boolean {
  const [x, y] = cellUnder(actor.transform);
  const [nowX, nowY] = cellUnder(transform);
  return x === nowX && y === nowY;
}

/** Scripted events: rooms, signs, exhibits, checkpoints, triggers and the end. `meet` takes the foes in their turn. */
export function narrate(
  state: State,
  tick: Tick<Adventure>,
  meet?: (state: State, foe: Foe, tick: Tick<Adventure>) => void,
): void {
  const { player } = state;
  if (player.state.mode === 'fallen') return;
  crossThreshold(state, tick);
  let sign: Actor | undefined;
  let nearest: number = SPEECH.signRange;
  for (const actor of state.actors) {
    const { kind } = actor;
    const far = distance(actor.transform, player.transform);
    if (isFoe(actor)) meet?.(state, actor, tick);
    else if (kind === 'sign' && far < nearest) [sign, nearest] = [actor, far];
    else if (kind === 'checkpoint' && isBeside(state, actor)) rest(state, actor, tick);
    else if (actor.trigger?.isPlain && isUnderfoot(state, actor)) trip(state, actor, tick);
    else if (actor.work && isInEarshot(state, actor)) admire(state, actor);
  }
  // A goal never waits for kills, as the check counts on every goal ending the game.
  reachGoal(state, tick);
  // A sign that is only walked past interrupts nobody, and none interrupts a creature.
  const voice = state.speech?.voice ?? 'sign';
  const isHeard = voice === 'sign' || (voice !== 'creature' && player.state.mode === 'idle');
  if (sign && isHeard) say(state, sign, 'sign', tick, SPEECH.lingerTicks);
}
