import type { Point } from '@pocket-arcade/core';
import { COURT, SIDES, facing, type Pong, type State } from '@pocket-arcade/core/blindspot-pong';
import type { Context, Surface } from '@pocket-arcade/stage';
import { FAR, MIDDLE } from '../art/court.ts';
import { paintLettering } from '../art/lettering.ts';
import { fill } from '../art/strokes.ts';
import { nameOf } from '../wording.ts';
import { TALL, stripOf, type Frame } from './frame.ts';

const LONGEST_NAME = 150;

function topOf({ tall, visible }: Frame): number {
  return tall ? visible.y : 0;
}

/** Where a message stands on the strip: between the names or, upright, under them. */
export function messagePlace(frame: Frame): Point {
  return { x: MIDDLE.x, y: topOf(frame) + (frame.tall ? 72 : 33) };
}

/** The scores are on a strip above the court, where neither the ball nor the band comes. */
export function paintStrip(context: Context, surface: Surface<Pong>, frame: Frame, state: State): void {
  const { tall } = frame;
  const top = topOf(frame);
  const inks = surface.theme;
  const half = (tall ? TALL : COURT).width / 2;
  fill(context, new Path2D(`M${-FAR} ${-FAR}H${FAR}V${top + stripOf(frame)}H${-FAR}`), inks.background);
  for (const side of SIDES) {
    const fromEdge = (inset: number): number => MIDDLE.x - facing(side) * (half - inset);
    const name = nameOf(surface.options(), side, surface.t, { tall, owner: surface.owner() });
    const points = String(state[side].points);
    paintLettering(context, inks, points, { x: fromEdge(16 + 16 * points.length), y: top + 32 }, 4.2, true);
    context.fillStyle = inks.ink;
    context.textAlign = side;
    context.fillText(name.toUpperCase(), fromEdge(28 + 30 * points.length), top + 39, LONGEST_NAME);
  }
}
