// The open court in a match: waves that swell and bend round whatever is in plain view.
import { clamp, type Point } from '@pocket-arcade/core';
import { COURT, SIDES, paddleBox, type Pong } from '@pocket-arcade/core/blindspot-pong';
import type { Context, Surface } from '@pocket-arcade/stage';
import { FLOOR } from '../art/court.ts';
import { paintRibbon } from '../art/ribbon.ts';
import { dimmed } from '../palette.ts';
import type { Cast } from './cast.ts';
import type { Frame } from './frame.ts';

const GAP = 19;
const WAVE_HEIGHT = 8;
const BALL_LENS = 150;
const PADDLE_LENS = 110;
/** Above 1.25 the lines would cross at a lens's rim. */
const MAGNIFYING = 1.22;
/** The lines thin to nothing over this stretch, and stop short of each goal. */
const TAPER = 60;
const GOAL_MARGIN = 8;

interface Lens extends Point {
  radius: number;
  /** From 0 to 1. */
  power: number;
}

/** The ball's lens knows only the trail, so it stays and fades where the ball was last seen. */
function lensesOf(frame: Frame, cast: Cast, blend: number): Lens[] {
  const lenses = SIDES.map((side): Lens => {
    const { x, y } = frame.place({ x: paddleBox(side, 0).x + 6, y: cast.paddles[side].at(blend).y });
    return { x, y, radius: PADDLE_LENS, power: 1 };
  });
  const trail = cast.trail(blend);
  const seen = trail.filter((place) => place !== null);
  if (!seen[0]) return lenses;
  const { x, y } = frame.place(seen[0]);
  return [...lenses, { x, y, radius: BALL_LENS, power: Math.min(1, (2 * seen.length) / trail.length) }];
}

/** How strongly a lens acts on a place, from 0 at its rim. */
function pull(lens: Lens, x: number, y: number): number {
  return lens.power * Math.max(0, 1 - ((x - lens.x) ** 2 + (y - lens.y) ** 2) / lens.radius ** 2) ** 2;
}

function bent(lenses: Lens[], x: number, height: number): number {
  return lenses.reduce((y, lens) => y + (y - lens.y) * MAGNIFYING * pull(lens, x, y), height);
}

/** `veil` is the share by which the lines are dimmed. */
export function paintField(
  context: Context,
  { theme, reducedMotion }: Surface<Pong>,
  frame: Frame,
  cast: Cast,
  blend: number,
  veil: number,
): void {
  const lenses = reducedMotion ? [] : lensesOf(frame, cast, blend);
  const from = frame.place({ x: GOAL_MARGIN, y: FLOOR.y });
  const to = frame.place({ x: COURT.width - GOAL_MARGIN, y: FLOOR.y + FLOOR.height });
  const [top, bottom] = [Math.min(from.y, to.y), Math.max(from.y, to.y)];
  context.save();
  context.beginPath();
  context.rect(from.x, top, to.x - from.x, bottom - top);
  context.clip();
  context.fillStyle = dimmed(theme, 100 * (1 - veil)).ink;
  for (let level = top - GAP / 2; level < bottom + GAP; level += GAP)
    paintRibbon(context, from.x, to.x, (x) => {
      const phase = Math.hypot(x - frame.middle.x, 30) / 27 - Math.abs(level - frame.middle.y) / 42;
      const y = level + WAVE_HEIGHT * Math.cos(phase);
      const swell = lenses.reduce((most, lens) => Math.max(most, pull(lens, x, y)), 0);
      const toGoal = frame.tall ? Math.min(y - top, bottom - y) : Math.min(x - from.x, to.x - x);
      const weight = (0.16 + 0.1 * Math.sin(phase)) * (1 - swell) + 0.36 * swell;
      const reach = GAP * weight * clamp(toGoal / TAPER, 0, 1);
      return [bent(lenses, x, y - reach), bent(lenses, x, y + reach)];
    });
  context.restore();
}
