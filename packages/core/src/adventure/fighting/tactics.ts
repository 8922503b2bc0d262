// What an autopilot does about creatures, hearts and checkpoints.
import { distance } from '../../index.ts';
import { HEADINGS, directionOf, isFoe, offset } from '../actors.ts';
import { STILL, type Tactics, type Wish } from '../autopilot.ts';
import { areAllDead } from '../rooms.ts';
import { BOSS, CELL, SWORD, TRUST } from '../tuning.ts';
import type { Actor, State } from '../types.ts';
import { cellUnder, isFree, isInRoom } from '../world.ts';
import { dodge } from './dodging.ts';
import { canSee } from './sight.ts';

const SWING_RANGE = SWORD.reach + 8;

/** It gives up on befriending a creature that has been near for this long. */
const PATIENCE_TICKS = 5400;

function wantsDead(state: State, kind: string, mostKills: number): boolean {
  if (state.options.level.peaceful) return false;
  if (kind === 'boss') return mostKills === Infinity && areAllDead(state);
  return kind === 'creature' && state.kills.length < mostKills;
}

/** Whether something nearby is worth leaving the route for. */
function isWanted(state: State, actor: Actor, mostKills: number): boolean {
  const { kind, message, temper, animation, transform } = actor;
  const { health } = state.player;

  // A guard just over the threshold can only be met from here.
  if (!isInRoom(state, transform))
    return wantsDead(state, kind, mostKills) && distance(transform, state.player.transform) <= SWING_RANGE;
  if (temper) {
    const isStranger = kind === 'creature' && Boolean(message) && temper.trust < 1;
    return (
      wantsDead(state, kind, mostKills) || (mostKills === 0 && isStranger && animation.ticks < PATIENCE_TICKS)
    );
  }
  // Lighting checkpoints only in the newest room keeps two of them from pulling it to and fro.
  const isNewest = state.seen.at(-1) === state.room.join();
  const lit = state.options.level.entities[state.checkpoint ?? -1];
  const isUseful =
    kind === 'heart'
      ? health.now < health.most
      : kind === 'checkpoint' && isNewest && lit?.room.join() !== state.room.join();
  return isUseful && isFree(state, cellUnder(transform));
}

/** What to do about a foe that is close enough already. */
function engage(state: State, actor: Actor, mostKills: number): Wish | null {
  if (!isFoe(actor)) return null;
  const { transform } = state.player;
  const far = distance(transform, actor.transform);
  if (!wantsDead(state, actor.kind, mostKills))
    return far < TRUST.range - CELL / 2 && canSee(state, actor.transform, transform) ? { way: STILL } : null;
  if (actor.kind === 'boss' && actor.state.mode !== 'rest')
    return far < BOSS.berth + CELL ? { way: STILL } : null;
  if (far > SWING_RANGE) return null;
  const direction = directionOf(offset(transform, actor.transform));
  const isAimed = direction === transform.facing || far < CELL / 2;
  return isAimed ? { way: STILL, swings: true } : { way: HEADINGS[direction] };
}

/** Kills the first `mostKills` creatures, and with `Infinity` the boss too. With 0 it makes friends. */
export function fightingTactics(mostKills: number): Tactics {
  return {
    hunts: (state, { kind }) => wantsDead(state, kind, mostKills),
    minds: (state, actor) => isWanted(state, actor, mostKills),
    engage: (state, actor) => engage(state, actor, mostKills),
    dodge,
  };
}
