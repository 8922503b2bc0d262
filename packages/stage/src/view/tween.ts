import { distance, lerp, type Point } from '@pocket-arcade/core';

/** Remembers a moving thing's last two positions, so that it can be drawn between ticks. */
export interface Tween {
  /** Call it once a tick. */
  follow(position: Point): void;
  at(blend: number): Point;
}

/** A move of more than `leap` in one tick is a jump, and is not drawn as travel. */
export function createTween(start: Point, leap: number = Infinity): Tween {
  let before = { x: start.x, y: start.y };
  let now = before;
  return {
    follow({ x, y }) {
      before = distance(now, { x, y }) > leap ? { x, y } : now;
      now = { x, y };
    },
    at: (blend) => ({ x: lerp(before.x, now.x, blend), y: lerp(before.y, now.y, blend) }),
  };
}

/** Quick at first and gentle at the end, for a share from 0 to 1. */
export function easeOut(share: number): number {
  return 1 - (1 - Math.min(Math.max(share, 0), 1)) ** 3;
}
