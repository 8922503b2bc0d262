import type { Point, Rectangle } from '@pocket-arcade/core';
import { COURT, facing, type Side } from '@pocket-arcade/core/blindspot-pong';
import type { Context, Layout } from '@pocket-arcade/stage';
import { FAR, MIDDLE } from '../art/court.ts';
import { at } from '../art/strokes.ts';

/** An upright frame is as wide as the turned court. */
export const TALL: Rectangle = { x: 120, y: -125, width: COURT.height, height: 730 };
export const LONGEST_COURT = 800;

/** The height of the strip above a match, which holds its scores and its words. Upright, it has two rows and a gap. */
export function stripOf({ tall }: Layout): number {
  return tall ? 102 : 60;
}

/** Where the court lies in the picture. Upright, it is turned a quarter, and is as long as there is room for. */
export interface Frame extends Layout {
  /** From the court to the picture. */
  turn: DOMMatrix;
  place: (point: Point) => Point;
  middle: Point;
  /** How much of the picture lies behind each goal. */
  behind: Record<Side, number>;
}

/** `near` and `far` are kept free below and above an upright court, and `strip` above any. */
export function createFrame(layout: Layout, near: number, far: number, strip = 0): Frame {
  const { tall, visible } = layout;
  const room = visible.height - near - far - strip;
  const length = Math.min(room, LONGEST_COURT);
  const top = far + (room - length) * (far / (near + far));
  const turn = new DOMMatrix(
    tall
      ? [0, -length / COURT.width, 1, 0, TALL.x, visible.y + strip + top + length]
      : [1, 0, 0, 1 - strip / COURT.height, 0, strip],
  );
  const place = ({ x, y }: Point): Point => turn.transformPoint({ x, y });
  const behind = tall
    ? { left: visible.height - strip - top - length, right: top }
    : { left: -visible.x, right: -visible.x };
  return { ...layout, turn, place, middle: place(MIDDLE), behind };
}

/** Draws at a place in the court, with the x axis pointing the way that a side hits. */
export function facingFrom(context: Context, frame: Frame, side: Side, place: Point, draw: () => void): void {
  at(context, frame.place(place), 1, () => {
    if (frame.tall) context.rotate(-Math.PI / 2);
    context.scale(facing(side), frame.tall ? 1 : frame.turn.d);
    draw();
  });
}

export type Column = [left: number, width: number];

/** Keeps what `draw` draws to some stretches of the court's length. */
export function within(context: Context, { turn }: Frame, columns: Column[], draw: () => void): void {
  const clip = new Path2D();
  for (const [left, width] of columns)
    clip.addPath(new Path2D(`M${left} ${-FAR}h${width}V${FAR}H${left}`), turn);
  context.save();
  context.clip(clip);
  draw();
  context.restore();
}
