// What a hit does, to the player and to a foe, and all that follows from a kill.
import type { Tick } from '../../index.ts';
import { begin, halt, isFoe, offset, placeOf, remove, scaled, sourceOf, touches } from '../actors.ts';
import { announce, shoots } from './attacks.ts';
import { raiseGhost } from './ghosts.ts';
import { areAllDead, populate, spillBlood } from '../rooms.ts';
import { BOSS, CELL, CREATURE, GHOST, KNOCK, NATURES, PLAYER, SHOCK_TICKS } from '../tuning.ts';
import type { Actor, Foe, Adventure, State, With } from '../types.ts';
import { worldOf } from '../world.ts';

/** A hopper higher than this passes over the player's head. */
const HEAD_HEIGHT = 10;

/** Whether touching it hurts now. Only an attack does, and every attack has had its signal. */
export function isDangerous(actor: Actor): boolean {
  const { kind, damage, species, state, transform, pattern } = actor;
  if (!damage || kind === 'sword') return false;
  if (kind === 'shot') return true;
  if (state?.mode !== 'attack') return false;
  if (species) return !shoots(NATURES[species]) && transform.lift < HEAD_HEIGHT;
  return kind === 'mark' || pattern?.name === 'rush';
}

export function isHarming({ player, gone }: State, actor: Actor): boolean {
  if (player.invincibility || player.state.mode === 'dash' || gone[actor.id]) return false;
  const reach = isFoe(actor) && actor.temper.isGuard ? (CREATURE.swipe - CELL) / 2 : 0;
  return isDangerous(actor) && touches(player, actor, reach);
}

function knockBack(actor: With<'state'>, from: Actor, speed: number): void {
  actor.transform.velocity = scaled(offset(from.transform, actor.transform), speed);
  begin(actor, 'hurt', KNOCK.ticks);
}

export function hurtPlayer(state: State, source: Actor, { emit }: Tick<Adventure>): void {
  const { player } = state;
  player.health.now = Math.max(player.health.now - (source.damage ?? 0), 0);
  player.invincibility = { ticksLeft: PLAYER.invincibleTicks };
  const blow = { ...placeOf(player), entity: source.entity };
  emit({ type: 'hurt', ...blow });
  knockBack(player, source, KNOCK.speed);
  if (player.health.now > 0) return;
  state.deaths += 1;
  halt(player);
  begin(player, 'fallen', PLAYER.fallenTicks);
  emit({ type: 'fall', ...blow });
}

function slay(state: State, foe: Foe, { emit }: Tick<Adventure>): void {
  const { id, species } = foe;
  const place = sourceOf(foe);
  remove(state, id);
  state.shockTicks = SHOCK_TICKS;
  if (state.speech?.speaker === id) state.speech = null;
  if (!species) return emit({ type: 'bossFall', ...place });
  const kill = { id, x: Math.round(place.x) + 0, y: Math.round(place.y) + 0 };
  state.kills.push(kill);
  state.friends = state.friends.filter((friend) => friend !== id);
  spillBlood(state, kill, 0);
  raiseGhost(state, kill, GHOST.riseTicks);
  emit({ type: 'kill', species, kills: state.kills.length, ...place });
  if (!areAllDead(state) || worldOf(state.options.level).bosses.length === 0) return;
  populate(state);
  emit({ type: 'omen', ...place });
}

export function strike(state: State, foe: Foe, sword: Actor, tick: Tick<Adventure>): void {
  const { temper, health, species } = foe;
  if (foe.invincibility) return;
  if (!species && foe.state.mode !== 'rest') {
    // Once a swing is enough.
    if (sword.damage) tick.emit({ type: 'clang', ...placeOf(sword), entity: foe.entity });
    sword.damage = 0;
    return;
  }
  if (!sword.damage) return;
  health.now -= sword.damage;
  if (health.now <= 0) return slay(state, foe, tick);
  foe.invincibility = { ticksLeft: species ? CREATURE.invincibleTicks : BOSS.invincibleTicks };
  temper.trust = 0;
  state.friends = state.friends.filter((friend) => friend !== foe.id);
  if (species) knockBack(foe, state.player, temper.isGuard ? 0 : KNOCK.speed);
  announce(foe, 'hit', tick);
}
