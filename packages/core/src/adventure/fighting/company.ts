import { distance, type Tick } from '../../index.ts';
import { begin, halt, sourceOf } from '../actors.ts';
import { say } from '../speech.ts';
import { narrate } from '../systems/narrate.ts';
import { GHOST, SPEECH, TRUST } from '../tuning.ts';
import type { Adventure, Foe, State } from '../types.ts';
import { isInRoom } from '../world.ts';
import { canSee } from './sight.ts';

const NEARLY = 0.99;

/** A creature with something to say comes to trust a player who stays near it, and then says it. */
function keepCompany(state: State, foe: Foe, tick: Tick<Adventure>): void {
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
  tick.emit({ type: 'friend', species, ...sourceOf(foe) });
  say(state, foe, 'creature', tick);
}

/** A player who stands still in the quiet hears a friend again, or one of the dead. */
function listen(state: State, tick: Tick<Adventure>): void {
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

/** Scripted events, with what friends and the dead have to say. */
export function mingle(state: State, tick: Tick<Adventure>): void {
  narrate(state, tick, keepCompany);
  listen(state, tick);
}
