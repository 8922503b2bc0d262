import { distance, type Point } from '@pocket-arcade/core';
import {
  BALL,
  BLOCK_SIZE,
  RING_RADIUS,
  centreOf,
  isDrawn,
  type Preview,
  type Pull,
} from '@pocket-arcade/core/ballz';
import type { Context, Theme } from '@pocket-arcade/stage';
import { COLOURS, tierOf } from '../palette.ts';
import { circle, dip, line, square } from './shapes.ts';

/** The size of a block's numeral, by how many digits it has. */
const NUMERAL_SIZES = [26, 25, 21, 16];
const LIP = 4;
const DOT_SPACING = 17;

export function write(context: Context, theme: Theme, text: string, { x, y }: Point, size: number): void {
  context.font = `700 ${size}px ${theme.font}`;
  context.fillText(text, x, y + 0.36 * size);
}

/** `pulse` falls from 1 after a hit. */
export function paintBlock(
  context: Context,
  theme: Theme,
  centre: Point,
  strength: number,
  size: number,
  pulse: number,
): void {
  const { face, numeral } = tierOf(strength);
  const { x, y } = centre;
  const half = size / 2;
  dip(context, face);
  square(context, centre, size);
  context.fill();
  if (pulse > 0) {
    dip(context, COLOURS.light, 0.28 * pulse);
    context.fill();
  }
  dip(context, COLOURS.dark, 0.2);
  context.beginPath();
  context.roundRect(x - half, y + half - LIP, size, LIP, [0, 0, LIP, LIP]);
  context.fill();
  if (size < 0.7 * BLOCK_SIZE) return;
  const digits = String(strength);
  dip(context, numeral);
  write(context, theme, digits, { x, y: y - LIP / 2 }, NUMERAL_SIZES[digits.length - 1] ?? 13);
}

/** `breath` swings from -1 to 1. */
export function paintRing(
  context: Context,
  theme: Theme,
  centre: Point,
  scale: number,
  breath: number,
): void {
  dip(context, theme.accent, 0.12);
  circle(context, centre, (RING_RADIUS + 6 + 2 * breath) * scale);
  context.fill();
  dip(context, theme.accent, 1, 3 * scale);
  circle(context, centre, (RING_RADIUS - 1 + breath) * scale);
  context.stroke();
  dip(context, theme.ink);
  circle(context, centre, BALL.radius * scale);
  context.fill();
}

/** Dots march from the launch point to a ghost of the ball at its first bounce, and fade beyond it. */
export function paintPreview(
  context: Context,
  theme: Theme,
  start: Point,
  preview: Preview,
  march: number,
): void {
  const { bounce, end, block } = preview;
  let along = (march % 1) * DOT_SPACING;
  for (const [from, to, fade] of [
    [start, bounce, 0],
    [bounce, end, 0.85],
  ] as const) {
    const length = distance(from, to);
    for (; along < length; along += DOT_SPACING) {
      const share = along / length;
      dip(context, theme.ink, 0.9 * (1 - fade * share));
      circle(
        context,
        { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share },
        2.6 - fade * share,
      );
      context.fill();
    }
    along -= length;
  }
  dip(context, theme.accent);
  circle(context, bounce, BALL.radius + 1);
  context.stroke();
  if (!block) return;
  dip(context, theme.ink);
  square(context, centreOf(block), BLOCK_SIZE + 4);
  context.stroke();
}

/** The sling between where a drag began and where it is. It is slack and grey while it would cancel. */
export function paintPull(context: Context, theme: Theme, pull: Pull): void {
  const colour = isDrawn(pull) ? theme.accent : theme.ink;
  dip(context, colour, 0.45);
  line(context, [pull.from, pull.to]);
  context.stroke();
  circle(context, pull.from, 4);
  context.fill();
  circle(context, pull.to, 17);
  context.stroke();
  dip(context, colour, 0.16);
  context.fill();
}
