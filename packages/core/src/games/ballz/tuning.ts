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
  /** Far more than any run collects. A save with more is taken to be damaged. */
  mostInASave: 100_000,
} as const;

export const VOLLEY = {
  stepsBetweenBalls: 6,
  /** More balls than this leave in the time that this many take, and as a spray. */
  longestFile: 60,
  /** The spray is this wide at `widestSprayAt` balls and more. */
  sprayDegrees: 4,
  widestSprayAt: 400,
  fastStepsATick: 3,
  stepsBetweenSpeedUps: 720,
  mostStepsATick: 6,
  /** The pause in which the balls gather, before the rows drop. */
  gatherTicks: 14,
  /** How long the block that reached the floor is shown before the game ends. */
  lossTicks: 70,
} as const;

export const AIM = {
  lowestDegrees: 8,
  /** A shorter pull is a tap, and fires nothing. */
  shortestPull: 12,
  /** A key turns the aim slowly at first, so that a tap is fine and a hold is quick. */
  firstDegreesATick: 0.25,
  topDegreesATick: 1.6,
  ticksToTopSpeed: 30,
  /** The aim clicks each time that it turns this far. */
  notchDegrees: 6,
  previewAfterBounce: 130,
} as const;

/** A new block's strength is the score times a number between `weakest` and `strongest`, plus one. */
export const NEW_ROWS: Record<Difficulty, { blockChance: number; weakest: number; strongest: number }> = {
  easy: { blockChance: 0.45, weakest: 0.5, strongest: 1.3 },
  normal: { blockChance: 0.5, weakest: 0.8, strongest: 2 },
  hard: { blockChance: 0.6, weakest: 1, strongest: 2.4 },
};
