import type { Rectangle, Size } from '../../index.ts';
import type { Difficulty } from './types.ts';

export const CELL = 60;
export const COLUMNS = 7;
export const ROWS = 9;
/** A block that reaches this row ends the game. Row 0 stays empty, for balls to run along. */
export const LAST_ROW: number = ROWS - 1;

export const SCENE: Size = { width: 420, height: 910 };
export const BOARD: Rectangle = { x: 0, y: 170, width: COLUMNS * CELL, height: ROWS * CELL };
export const FLOOR: number = BOARD.y + BOARD.height;

export const BLOCK_SIZE = 54;
export const RING_RADIUS = 13;

export const BALL = {
  radius: 5,
  speed: 10,
  /** The least share of its speed that is vertical after a bounce. */
  steepness: 0.1,
} as const;
/** Far more than any run collects. A save with more is taken to be damaged. */
export const MOST_BALLS_IN_A_SAVE = 100_000;

// A volley
export const STEPS_BETWEEN_BALLS = 6;
/** More balls than this leave in the time that this many take, and as a spray. */
export const LONGEST_FILE = 60;
/** The spray is this wide at `WIDEST_SPRAY_AT` balls and more. */
export const SPRAY_DEGREES = 4;
export const WIDEST_SPRAY_AT = 400;
export const FAST_STEPS_A_TICK = 3;
export const STEPS_BETWEEN_SPEED_UPS = 720;
export const MOST_STEPS_A_TICK = 6;
/** The pause in which the balls gather, before the rows drop. */
export const GATHER_TICKS = 14;
/** How long the block that reached the floor is shown before the game ends. */
export const LOSS_TICKS = 70;

// The aim
export const LOWEST_DEGREES = 8;
/** A shorter pull is a tap, and fires nothing. */
export const SHORTEST_PULL = 12;
/** A key turns the aim slowly at first, so that a tap is fine and a hold is quick. */
export const FIRST_DEGREES_A_TICK = 0.25;
export const TOP_DEGREES_A_TICK = 1.6;
export const TICKS_TO_TOP_SPEED = 30;
/** The aim clicks each time that it turns this far. */
export const NOTCH_DEGREES = 6;
export const PREVIEW_AFTER_BOUNCE = 130;

/** A new block's strength is the score times a number between `weakest` and `strongest`, plus one. */
export const NEW_ROWS: Record<Difficulty, { blockChance: number; weakest: number; strongest: number }> = {
  easy: { blockChance: 0.45, weakest: 0.5, strongest: 1.3 },
  normal: { blockChance: 0.5, weakest: 0.8, strongest: 2 },
  hard: { blockChance: 0.6, weakest: 1, strongest: 2.4 },
};
