import { TURN, createRandom, type Point } from '@pocket-arcade/core';
import type { Context } from '@pocket-arcade/stage';
import { SCENE } from './cameras.ts';
import { CONFETTI } from './palette.ts';

const PIECES = 30;
const WIDEST = 20;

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
function paintPiece(context: Context, { width, height, colour }: Piece, middle: Point, angle: number): void {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  context.fillStyle = colour;
  for (let y = -WIDEST; y <= WIDEST; y++) {
    const [long, short] = [Math.abs(width / 2 / cos), Math.abs(height / 2 / sin)];
    const left = Math.round(Math.max((-y * sin) / cos - long, (y * cos) / sin - short));
    const right = Math.round(Math.min((-y * sin) / cos + long, (y * cos) / sin + short));
    if (right > left)
      context.fillRect(Math.round(middle.x) + left, Math.round(middle.y) + y, right - left, 1);
  }
}

export function paintConfetti(context: Context, pieces: readonly Piece[], ticks: number): void {
  for (const piece of pieces) {
    const y = ((piece.y + piece.fall * ticks) % (SCENE.height + 2 * WIDEST)) - WIDEST;
    paintPiece(context, piece, { x: piece.x, y }, (piece.x + piece.spin * ticks) % TURN);
  }
}
