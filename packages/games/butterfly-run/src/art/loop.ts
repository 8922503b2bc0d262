import { TURN } from '@pocket-arcade/core';
import { CLEAR, blankSprite, fillSprite, inkAt, type Sprite, type Steps } from '@pocket-arcade/stage';

/** Every layer repeats after this many pixels. */
export const LOOP = 640;
/** How far things may reach past the end of a loop. */
const OVERHANG = 96;
const ROWS_A_STEP = 16;

export interface Layer {
  sprite: Sprite;
  top: number;
  /** Its speed, as a share of the ground's. */
  pace: number;
  /** Takes over from `sprite` for the last part of a level. The two must match at their edges. */
  later?: Sprite;
}

function wave(x: number, count: number): number {
  return Math.sin((TURN * x * count) / LOOP + count * count);
}

/** Rolling ground, from -1 to 1, with about so many crests in a loop. It ends as it begins. */
export function roll(x: number, crests: number): number {
  return 0.6 * wave(x, crests) + 0.28 * wave(x, 2 * crests + 1) + 0.12 * wave(x, 5 * crests + 2);
}

/** A large picture, made a few rows at a time. */
export function* makeSheet(
  width: number,
  height: number,
  choose: (x: number, y: number) => string | false | undefined,
): Steps<Sprite> {
  const sheet = blankSprite(width, height);
  for (let top = 0; top < height; top += ROWS_A_STEP) {
    yield;
    fillSprite(sheet, [0, top, width, ROWS_A_STEP], choose);
  }
  return sheet;
}

/**
 * A picture with no seam: `ground` repeats after `LOOP`, and whatever `paintThings` puts past the
 * right end comes round to the left.
 */
export function* makeLoop(
  height: number,
  ground: ((x: number, y: number) => string | false) | null,
  paintThings?: (things: Sprite) => Steps<void> | void,
): Steps<Sprite> {
  yield;
  const things = blankSprite(LOOP + OVERHANG, height);
  yield* paintThings?.(things) ?? [];
  return yield* makeSheet(LOOP, height, (x, y) => {
    const own = inkAt(things, x, y);
    const ink = own === CLEAR ? inkAt(things, x + LOOP, y) : own;
    return ink === CLEAR ? ground?.(x, y) : ink;
  });
}

export function block(sprite: Sprite, area: readonly [number, number, number, number], ink: string): void {
  fillSprite(sprite, area, () => ink);
}
