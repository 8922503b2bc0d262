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
  /** The size of what swims, to its size in the rules. */
  zoom: number;
}

export const TURNED: Camera = {
  place: ({ x, y }) => ({ x: MIDDLE.x + MIDDLE.y - y, y: MIDDLE.y - MIDDLE.x + x }),
  aim: ({ x, y }) => ({ x: MIDDLE.x - MIDDLE.y + y, y: MIDDLE.x + MIDDLE.y - x }),
  zoom: 1,
};

function scaled(across: number, down: number): Camera {
  const by =
    (wide: number, high: number): Camera['place'] =>
    ({ x, y }) => ({ x: MIDDLE.x + (x - MIDDLE.x) * wide, y: MIDDLE.y + (y - MIDDLE.y) * high });
  return { place: by(across, down), aim: by(1 / across, 1 / down), zoom: across };
}

/** A gamepad's stick cannot be turned as keys can, so its field is shrunk to fit instead. */
export function cameraFor({ tall, visible }: Layout, byGamepad: boolean): Camera {
  const shrunk = TALL.width / FIELD.width;
  if (tall) return byGamepad ? scaled(shrunk, shrunk) : TURNED;
  // A low backdrop presses all that swims into the water that it shows.
  return scaled(1, Math.min(1, visible.height / FIELD.height));
}
