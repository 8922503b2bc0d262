import { length, type Point, type Tick } from '../../index.ts';
import {
  HEADINGS,
  begin,
  directionOf,
  isAtEase,
  isFoe,
  paceOf,
  placeOf,
  scaled,
  sourceOf,
  touches,
} from '../actors.ts';
import { CELL, PLAYER } from '../tuning.ts';
import type { Actor, Adventure, Player, State, With } from '../types.ts';
import { cellUnder, isFree, isInRoom, worldOf } from '../world.ts';

type Axis = 'x' | 'y';
type Body = With<'box'>;

/** Shorter than any box, so that nothing is stepped over. */
const LONGEST_STRIDE = 4;

/** The first and last cells under a stretch. One that ends on a cell's edge is not over the next. */
function span(centre: number, size: number): [number, number] {
  return [Math.floor((centre - size / 2) / CELL), Math.ceil((centre + size / 2) / CELL) - 1];
}

/** Only cells that it would newly enter count, so whatever begins in a wall can leave it. */
function meetsWall(state: State, { transform, box }: Body, to: Point): boolean {
  const [left, right] = span(to.x, box.width);
  const [top, bottom] = span(to.y, box.height);
  const [oldLeft, oldRight] = span(transform.x, box.width);
  const [oldTop, oldBottom] = span(transform.y, box.height);
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const isNew = x < oldLeft || x > oldRight || y < oldTop || y > oldBottom;
      if (isNew && !isFree(state, [x, y])) return true;
    }
  }
  return false;
}

/** A solid creature that moves gives way to a friend or a dash, so it can never close a way for good. */
function meetsCreature({ player, actors }: State, to: Point): boolean {
  if (player.state.mode === 'dash' || player.invincibility) return false;
  const moved = { ...player, transform: { ...player.transform, ...to } };
  return actors.some(
    (actor) =>
      isFoe(actor) &&
      actor.box.solid &&
      actor.temper.trust < 1 &&
      touches(moved, actor) &&
      !touches(player, actor),
  );
}

function isBlocked(state: State, body: Body, to: Point): boolean {
  if (meetsWall(state, body, to)) return true;
  if (body.kind === 'player') return meetsCreature(state, to);
  // What chases the player stops at the edge of the room.
  return isInRoom(state, body.transform) && !isInRoom(state, to);
}

/**
 * The check goes from cell to cell by their sides. So the player's centre cuts no corner between two
 * triggers, and does not go on into a gate that has shut on their heel.
 */
function outrunsCheck(state: State, { kind, transform }: Body, to: Point): boolean {
  if (kind !== 'player' || !worldOf(state.options.level).hasStory) return false;
  const [x, y] = cellUnder(to);
  const [nowX, nowY] = cellUnder(transform);
  const [lastX, lastY] = cellUnder(transform.before);
  if (x === nowX && y === nowY) return false;
  return Math.abs(x - lastX) + Math.abs(y - lastY) > 1 || !isFree(state, [x, y]);
}

/** Moves along one axis as far as it can, and says whether nothing was in the way. */
function slide(state: State, body: Body, axis: Axis, amount: number): boolean {
  const { transform } = body;
  let stride = LONGEST_STRIDE;
  for (let left = Math.abs(amount); left > 0;) {
    const step = Math.min(left, stride);
    const to = { x: transform.x, y: transform.y, [axis]: transform[axis] + Math.sign(amount) * step };
    if (!isBlocked(state, body, to)) {
      if (outrunsCheck(state, body, to)) break;
      transform[axis] = to[axis];
      left -= step;
    } else if (step > 0.25) {
      stride = step / 2;
    } else {
      return false;
    }
  }
  return true;
}

/** Eases the player round a corner that they have only just caught. */
function slipPast(state: State, player: Player, axis: Axis): void {
  const { x, y, velocity } = player.transform;
  const side = axis === 'x' ? 'y' : 'x';
  if (Math.abs(velocity[side]) > Math.abs(velocity[axis]) / 2) return;
  for (let shift = 1; shift <= PLAYER.cornerSlip; shift++) {
    for (const sign of [-1, 1]) {
      const to = { x, y };
      to[axis] += Math.sign(velocity[axis]);
      to[side] += sign * shift;
      if (isBlocked(state, player, to)) continue;
      slide(state, player, side, sign * Math.min(shift, Math.abs(velocity[axis])));
      return;
    }
  }
}

function walk({ player, options }: State, { emit }: Tick<Adventure>): void {
  const { transform, input } = player;
  if (!isAtEase(player)) return;
  const effort = Math.min(length(input.move.x, input.move.y), 1);
  transform.velocity = scaled(input.move, effort * paceOf(worldOf(options.level).hero.speed));
  begin(player, effort > 0 ? 'walk' : 'idle');
  if (effort === 0) return;
  // On a diagonal the player keeps facing the way they were, if it is one of the two.
  const gaze = HEADINGS[transform.facing];
  if (gaze.x * input.move.x + gaze.y * input.move.y < effort * 0.65)
    transform.facing = directionOf(input.move);
  if (player.state.ticks % PLAYER.stepTicks === PLAYER.stepTicks / 2)
    emit({ type: 'step', ...sourceOf(player) });
}

/** A creature on its own way goes where its level says, even through a wall. */
function heedsWalls(actor: Actor): actor is Body {
  return actor.kind === 'player' || (isFoe(actor) && actor.state.mode !== 'walk');
}

/** Movement: everything goes by its velocity, as far as the walls allow. */
export function move(state: State, tick: Tick<Adventure>): void {
  walk(state, tick);
  for (const actor of [state.player, ...state.actors, ...state.ghosts]) {
    const { transform } = actor;
    transform.before = placeOf(actor);
    for (const axis of ['x', 'y'] as const) {
      const amount = transform.velocity[axis];
      if (!heedsWalls(actor)) transform[axis] += amount;
      else if (!slide(state, actor, axis, amount) && actor === state.player)
        slipPast(state, state.player, axis);
    }
  }
}
