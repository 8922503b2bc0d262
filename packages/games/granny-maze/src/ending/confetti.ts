import { TURN, createRandom, wrap, type Point, type Rectangle, type Size } from '@pocket-arcade/core';
import type { Context } from '@pocket-arcade/stage';
import { CONFETTI, NIGHT } from '../palette.ts';
import { SCENE } from '../scene/cameras.ts';

const PIECES = 26;
const WIDEST = 20;

/** In the scene's pixels. */
export interface Piece extends Point {
  width: number;
  height: number;
  /** In pixels a tick. */
  fall: number;
  /** In radians a tick. */
  spin: number;
  colour: string;
}

export function cutConfetti(): Piece[] {
  const random = createRandom(1);
  return Array.from({ length: PIECES }, (_, index) => {
    const width = random.between(WIDEST / 2, WIDEST);
    return {
      x: ((index + random.next()) * SCENE.width) / PIECES,
      y: -random.between(0, SCENE.height),
      width,
      height: width / 2,
      fall: random.between(1, 5),
      spin: random.between(-0.05, 0.05),
      colour: random.pick(CONFETTI),
    };
  });
}

/** Fills a turned piece row by row, since the canvas would blur the edges of a rotated rectangle. */
function paintPiece(context: Context, { width, height }: Size, middle: Point, angle: number): void {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [long, short] = [Math.abs(width / 2 / cos), Math.abs(height / 2 / sin)];
  for (let y = -Math.ceil(width); y <= width; y++) {
    const left = Math.round(Math.max((-y * sin) / cos - long, (y * cos) / sin - short));
    const right = Math.round(Math.min((-y * sin) / cos + long, (y * cos) / sin + short));
    if (right > left)
      context.fillRect(Math.round(middle.x) + left, Math.round(middle.y) + y, right - left, 1);
  }
}

/** Each piece flutters as it falls, and is outlined like the figures. */
export function paintConfetti(
  context: Context,
  area: Rectangle,
  pieces: readonly Piece[],
  ticks: number,
): void {
  for (const { x, y, width, height, fall, spin, colour } of pieces) {
    const middle = {
      x: area.x + x * Math.max(1, area.width / SCENE.width),
      y: area.y + wrap(y + fall * ticks, area.height + 2 * WIDEST) - WIDEST,
    };
    const seen = height * (0.2 + 0.8 * Math.cos(x + ticks / 14) ** 4);
    for (const edge of [2, 0]) {
      context.fillStyle = edge ? NIGHT : colour;
      paintPiece(
        context,
        { width: width + edge, height: 1 + edge + 0.8 * seen },
        middle,
        (x + spin * ticks) % TURN,
      );
    }
  }
}
