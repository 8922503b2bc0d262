// The work that every engine is given.
import {
  TURN,
  createRandom,
  distanceToRectangle,
  type Ball,
  type Point,
  type Rectangle,
} from '@pocket-arcade/core';

export const CELL = 60;
export const RADIUS = 5;
export const BOARD: Rectangle = { x: 0, y: 0, width: 7 * CELL, height: 9 * CELL };
const BLOCK = 54;
const WALL = CELL;
/** Box2D lets bodies sink in a little on purpose, which is not counted against it. */
const ALLOWED_OVERLAP = RADIUS;

/** One engine's world, with the balls in it. */
export interface Simulation {
  step(): void;
  balls(): Omit<Ball, 'radius'>[];
  dispose?(): void;
}

export type Engine = (balls: readonly Ball[]) => Simulation;

function placeBlocks(): Rectangle[] {
  const random = createRandom(1);
  const margin = (CELL - BLOCK) / 2;
  return Array.from({ length: 63 }, (_, cell) => ({ cell, order: random.next() }))
    .toSorted((a, b) => a.order - b.order)
    .slice(0, 32)
    .map(({ cell }) => ({
      x: (cell % 7) * CELL + margin,
      y: Math.floor(cell / 7) * CELL + margin,
      width: BLOCK,
      height: BLOCK,
    }));
}

export const BOXES: readonly Rectangle[] = [
  { x: -WALL, y: -WALL, width: WALL, height: BOARD.height + 2 * WALL },
  { x: BOARD.width, y: -WALL, width: WALL, height: BOARD.height + 2 * WALL },
  { x: 0, y: -WALL, width: BOARD.width, height: WALL },
  { x: 0, y: BOARD.height, width: BOARD.width, height: WALL },
  ...placeBlocks(),
];

export function scatterBalls(count: number, speed: number): Ball[] {
  const random = createRandom(2);
  const balls: Ball[] = [];
  while (balls.length < count) {
    const place = { x: random.between(0, BOARD.width), y: random.between(0, BOARD.height) };
    const angle = random.between(0, TURN);
    if (BOXES.every((box) => distanceToRectangle(place, box) > RADIUS))
      balls.push({
        x: place.x,
        y: place.y,
        vx: speed * Math.cos(angle),
        vy: speed * Math.sin(angle),
        radius: RADIUS,
      });
  }
  return balls;
}

/** A ball is lost when its centre is off the board or in a box. `overlap` can make that stricter. */
export function isLost(ball: Point, overlap: number = ALLOWED_OVERLAP): boolean {
  const isBeside = (box: Rectangle): boolean =>
    ball.x < box.x - RADIUS || ball.x > box.x + box.width + RADIUS;
  const isOnBoard = distanceToRectangle(ball, BOARD) === 0;
  return (
    !isOnBoard || BOXES.some((box) => !isBeside(box) && distanceToRectangle(ball, box) <= RADIUS - overlap)
  );
}
