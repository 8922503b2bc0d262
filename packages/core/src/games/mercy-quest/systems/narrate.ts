import { distance, type Tick } from '../../../index.ts';
import { activity, begin, halt, isFoe, placeOf, remove } from '../actors.ts';
import { endingOf } from '../progress.ts';
import { enterRoom } from '../rooms.ts';
import { canSee } from '../sight.ts';
import { say } from '../speech.ts';
import { GHOST, SLIDE_TICKS, SPEECH, TRUST } from '../tuning.ts';
import type { Actor, Foe, Mercy, State } from '../types.ts';
import { cellUnder, isFree, isInRoom, roomOf, roomUnder } from '../world.ts';

const NEARLY = 0.99;

function crossThreshold(state: State, { emit }: Tick<Mercy>): void {
  const room = roomOf(state);
  if (!room || isInRoom(state, state.player.transform)) return;
  const isNew = !state.seen.includes(room.at.join());
  enterRoom(state, roomUnder(state.options.level, state.player.transform));
  state.camera.slideTicks = SLIDE_TICKS;
  // The intro has no speaker, and belongs to the first room.
  if (state.speech?.speaker === null) state.speech = null;
  emit({ type: 'room', name: room.name, area: room.area, isNew, ...placeOf(state.player) });
}

/** A creature with something to say comes to trust a player who stays near it, and then says it. */
function keepCompany(state: State, foe: Foe, tick: Tick<Mercy>): void {
  const { player, kills } = state;
  const { temper, species, transform } = foe;
  if (!species || !foe.message || temper.trust === 1 || !isInRoom(state, transform)) return;
  if (distance(transform, player.transform) > TRUST.range || !canSee(state, transform, player.transform))
    return;
  // It waits its turn to speak.
  const most = state.speech?.voice === 'creature' ? NEARLY : 1;
  const gain = 1 / (TRUST.ticks + kills.length * TRUST.ticksAKill);
  temper.trust = player.state.mode === 'attack' ? 0 : Math.min(temper.trust + gain, most);
  if (temper.trust < 1) return;
  state.friends.push(foe.id);
  halt(foe);
  begin(foe, 'idle');
  tick.emit({ type: 'friend', species, ...placeOf(foe) });
  say(state, foe, 'creature', tick);
}

/** Whether the player is a step or two from an actor's cell, with no wall or door between. */
function isBeside(state: State, actor: Actor): boolean {
  const [x, y] = cellUnder(actor.transform);
  const [ownX, ownY] = cellUnder(state.player.transform);
  if (Math.abs(x - ownX) > 1 || Math.abs(y - ownY) > 1 || !isInRoom(state, actor.transform)) return false;
  return isFree(state, [x, y]) && (isFree(state, [x, ownY]) || isFree(state, [ownX, y]));
}

function rest(state: State, checkpoint: Actor, { emit }: Tick<Mercy>): void {
  const { health } = state.player;
  if (state.checkpoint === checkpoint.id && health.now === health.most) return;
  state.checkpoint = checkpoint.id;
  health.now = health.most;
  for (const actor of state.actors)
    if (actor.kind === 'checkpoint') actor.state = activity(actor === checkpoint ? 'lit' : 'idle');
  emit({ type: 'checkpoint', ...placeOf(checkpoint) });
}

function stepOn(state: State, actor: Actor, tick: Tick<Mercy>): void {
  const { trigger } = actor;
  // A goal never waits for kills, as the checks count on every goal ending the game.
  if (trigger && state.kills.length >= trigger.fewestKills) {
    say(state, actor, 'narrator', tick);
    tick.emit({ type: 'trigger', number: trigger.number, ...placeOf(actor) });
    // Triggers that are alike and in one room are one trigger, laid across a path.
    for (const { id, trigger: other, message, transform } of state.actors) {
      const isAlike = other?.number === trigger.number && !other.goal && message === actor.message;
      if (isAlike && isInRoom(state, transform)) remove(state, id);
    }
  }
  if (state.ending || (trigger && !trigger.goal)) return;
  state.ending = endingOf(state);
  tick.emit({ type: 'end', ending: state.ending, ...placeOf(actor) });
}

/** A player who stands still in the quiet hears a friend again, or one of the dead. */
function listen(state: State, tick: Tick<Mercy>): void {
  const { player, ghosts, actors } = state;
  const { mode, ticks } = player.state;
  if (state.speech || mode !== 'idle') return;
  const friend = actors.find(
    ({ temper, transform }) =>
      temper?.trust === 1 && distance(transform, player.transform) < SPEECH.signRange,
  );
  if (friend && ticks === SPEECH.lingerTicks) say(state, friend, 'creature', tick);
  else if (ghosts.length > 0 && ticks > 0 && ticks % GHOST.whisperTicks === 0)
    say(state, tick.random.pick(ghosts), 'ghost', tick);
}

/** Whether the player's centre is in an actor's cell. */
function isUnderfoot({ player: { transform } }: State, actor: Actor): boolean {
  const [x, y] = cellUnder(actor.transform);
  const [nowX, nowY] = cellUnder(transform);
  return x === nowX && y === nowY;
}

/** Scripted events: rooms, signs, friendships, checkpoints, triggers and the end. */
export function narrate(state: State, tick: Tick<Mercy>): void {
  const { player } = state;
  if (player.state.mode === 'fallen') return;
  crossThreshold(state, tick);
  let sign: Actor | undefined;
  let nearest: number = SPEECH.signRange;
  for (const actor of state.actors) {
    const { kind } = actor;
    const far = distance(actor.transform, player.transform);
    if (isFoe(actor)) keepCompany(state, actor, tick);
    else if (kind === 'sign' && far < nearest) [sign, nearest] = [actor, far];
    else if (kind === 'checkpoint' && isBeside(state, actor)) rest(state, actor, tick);
    else if ((kind === 'goal' || kind === 'trigger') && isUnderfoot(state, actor)) stepOn(state, actor, tick);
  }
  // A sign that is only walked past interrupts nobody, and none interrupts a creature.
  const voice = state.speech?.voice ?? 'sign';
  const isHeard = voice === 'sign' || (voice !== 'creature' && player.state.mode === 'idle');
  if (sign && isHeard) say(state, sign, 'sign', tick, SPEECH.lingerTicks);
  listen(state, tick);
}
