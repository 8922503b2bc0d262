import type { Material } from './types.ts';

export const PAGE = { width: 720, height: 576 } as const;

/** The front of the house, which the bricks fill. */
export const WALL = { x: 144, y: 120, width: 432, height: 186 } as const;

/** The apple flies between two tree trunks, under the eaves and the leaves. */
export const GARDEN = { left: 30, right: 690, top: 120 } as const;

/** How far a joint may stray from its even place, as a share of a brick's width. */
export const UNEVENNESS = 0.14;

/** Unless it hides a picture, a wall has a gap at each pig's eyes, between these two heights. */
export const PEEPHOLES = { middles: [226, 360, 494], width: 70, top: 191, bottom: 202 } as const;

export const PLANK = { y: 440, width: 122, height: 14, speed: 10, pointerSpeed: 48 } as const;

export const APPLE = {
  radius: 10,
  /** The angle from upright at which it leaves the plank's middle and its ends. */
  leastDegrees: 6,
  mostDegrees: 58,
  serveDegrees: 24,
  /** The least share of its speed that is vertical. */
  steepness: 0.34,
  /** What each return adds to its speed, and the most that they add in one life. */
  speedUp: 0.06,
  mostSpeedUp: 1.3,
  lostAtY: 550,
} as const;

export const MATERIALS: Record<Material, { strength: number; speed: number; points: number }> = {
  straw: { strength: 1, speed: 4.4, points: 10 },
  sticks: { strength: 2, speed: 4.9, points: 20 },
  brick: { strength: 3, speed: 5.4, points: 30 },
};

/** Each hit of the apple on the wall is one breath. */
export const PUFF = { fullBreath: 10, huffTicks: 36, reach: 50, speed: 9, damage: 2 } as const;

/**
 * When only `share` of a wall is left, it comes loose: one hit breaks any brick, and they drop by
 * themselves, unscored, so that the last is down within `ticks`.
 */
export const LOOSE = { share: 0.2, ticks: 540 } as const;

export const ACT_TICKS = { building: 130, serving: 70, flying: 0, dropped: 70, fallen: 150 } as const;

export const MOST_LIVES = 5;

export const SCORE = { perCrack: 5, perStreak: 5, perHouse: 500, perSpareLife: 250 } as const;
