import type { Point, Rectangle } from '@pocket-arcade/core';
import { FIELD } from '@pocket-arcade/core/bubbles';
import type { Layout } from '@pocket-arcade/stage';

export const MIDDLE: Point = { x: FIELD.width / 2, y: FIELD.height / 2 };

/** An upright frame holds the field turned a quarter, about its middle. */
export const TALL: Rectangle = { x: 80, y: -84, width: 320, height: 488 };

/** Where the rules' places are in the picture. Only places move: all art stays upright. */
export interface Camera {
  place(point: Point): Point;
  aim(point: Point): Point;
}

export const TURNED: Camera = {
  place: ({ x, y }) => ({ x: MIDDLE.x + MIDDLE.y - y, y: MIDDLE.y - MIDDLE.x + x }),
  aim: ({ x, y }) => ({ x: MIDDLE.x - MIDDLE.y + y, y: MIDDLE.x + MIDDLE.y - x }),
};

export function cameraFor({ tall, visible }: Layout): Camera {
  if (tall) return TURNED;
  // A low backdrop presses all that swims into the water that it shows.
  const height = Math.min(1, visible.height / FIELD.height);
  const by =
    (share: number): Camera['place'] =>
    ({ x, y }) => ({ x, y: MIDDLE.y + (y - MIDDLE.y) * share });
  return { place: by(height), aim: by(1 / height) };
}
