// How an autopilot keeps out of harm: it reads the same signals that a person sees.
import { distance, type Point } from '../../index.ts';
import { isFoe, offset, paceOf, scaled, touches } from '../actors.ts';
import { shoots } from './attacks.ts';
import { isDangerous } from './blows.ts';
import { BOSS, CREATURE, NATURES, PLAYER } from '../tuning.ts';
import type { Actor, State } from '../types.ts';
import { cellUnder, isFree, worldOf } from '../world.ts';

const GLANCES_TICKS = [2, 6, 10, 14, 18, 24];
const MARGIN = 4;
const WAYS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));

/** Where something will be doing harm in so many ticks, if it will be. */
function threatIn(actor: Actor, ticks: number): Point | null {
  const { kind, transform, state, species, pattern, temper } = actor;
  const { x, y, velocity } = transform;
  if (kind === 'shot') return { x: x + velocity.x * ticks, y: y + velocity.y * ticks };
  if (state?.mode !== 'signal' && state?.mode !== 'attack') return null;
  const nature = species && NATURES[species];
  if (nature ? shoots(nature) : kind === 'boss' && pattern?.name !== 'rush') return null;
  if (!state.aim || temper?.isGuard) return transform;
  if (nature?.attack === 'leap') return state.aim;
  if (state.mode === 'attack') return { x: x + velocity.x * ticks, y: y + velocity.y * ticks };
  const underWay = Math.max(ticks + state.ticks - state.lastsTicks, 0);
  const run = scaled(offset(transform, state.aim), underWay * (nature?.speed ?? BOSS.rushSpeed));
  return { x: x + run.x, y: y + run.y };
}

/** How much harm lies along a way, counting the sooner for more. */
function riskOf(state: State, threats: readonly Actor[], way: Point): number {
  const { speed } = worldOf(state.options.level).hero;
  const start = state.player.transform;
  let place: Point = start;
  let isStopped = false;
  let risk = 0;
  for (const ticks of GLANCES_TICKS) {
    const next = { x: start.x + way.x * paceOf(speed) * ticks, y: start.y + way.y * paceOf(speed) * ticks };
    const toe = cellUnder({ x: next.x + (way.x * PLAYER.size) / 2, y: next.y + (way.y * PLAYER.size) / 2 });
    isStopped ||= !isFree(state, toe);
    if (!isStopped) place = next;
    for (const actor of threats) {
      const threat = threatIn(actor, ticks);
      const size = actor.temper?.isGuard ? CREATURE.swipe : (actor.box?.width ?? 0);
      const reach = (size + PLAYER.size) / 2 + MARGIN;
      if (threat && Math.abs(threat.x - place.x) < reach && Math.abs(threat.y - place.y) < reach)
        risk += 1 / ticks;
    }
  }
  return risk;
}

/** The move nearest to the wished one that keeps clear, and whether it takes a dash to get by. */
export function dodge(state: State, wish: Point): { move: Point; dashes: boolean } {
  const { player, actors } = state;
  const threats = actors.filter((actor) => actor.damage && actor.kind !== 'sword' && threatIn(actor, 0));
  const isStuck = player.state.mode === 'walk' && distance(player.transform.before, player.transform) === 0;
  const dashes = actors.some(
    (actor) =>
      touches(player, actor, MARGIN) &&
      (isDangerous(actor) || (isStuck && isFoe(actor) && actor.box.solid && !actor.temper.isGuard)),
  );
  if (threats.length === 0) return { move: wish, dashes };
  const choices = [wish, ...WAYS.map((way) => scaled(way, 1))].map((move) => ({
    move,
    cost: 100 * riskOf(state, threats, move) + distance(move, wish),
  }));
  return { move: choices.reduce((best, each) => (each.cost < best.cost ? each : best)).move, dashes };
}
