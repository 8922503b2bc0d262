import type { Size } from '../../index.ts';
import type { Kind, Level, Obstacle, Scene, Story } from './types.ts';

export const GRAVITY = 1;
/** The world comes towards her by this much each tick. */
export const SPEED = 5;

export const JUMP = {
  rise: 20,
  /** Letting go slows the rise to this. */
  cutRise: 9,
  /** Even the shortest tap counts as held for this long, so that it clears a small obstacle. */
  leastTicks: 4,
  bufferTicks: 8,
  /** How far before an obstacle's middle to take off, so as to be highest over it. */
  lead: 100,
  hopLead: 70,
} as const;

export const BODY: Size = { width: 22, height: 80 };

/** An obstacle's box is a little smaller than its picture, and a reward's a little larger. */
export const SIZES: Record<Kind, Size> = {
  cone: { width: 20, height: 38 },
  bin: { width: 38, height: 62 },
  barrier: { width: 70, height: 50 },
  drone: { width: 50, height: 26 },
  toadstool: { width: 34, height: 38 },
  stump: { width: 44, height: 78 },
  bramble: { width: 92, height: 46 },
  wasp: { width: 42, height: 26 },
  pollen: { width: 44, height: 44 },
  heart: { width: 50, height: 50 },
};

/** She runs under a low flyer. A high one hangs over a small obstacle, and only a hop fits between. */
export const FLYING = { low: 104, high: 262 } as const;

/** How high rewards hang. */
export const HANGING = { apex: 225, shoulder: 175, hop: 135, path: 26 } as const;

export type Challenge = 'small' | 'tall' | 'wide' | 'under' | 'between';

export interface Plan {
  kinds: Record<'small' | 'tall' | 'wide' | 'flyer', Obstacle>;
  /** The level opens with these in order, and then draws from them. */
  challenges: readonly Challenge[];
  /** From one obstacle's middle to the next: the least at the start, the least at the end, and the most that chance adds. */
  gap: { first: number; last: number; slack: number };
  lengthShare: number;
  obstaclesAHeart: number;
}

export const PLANS: Record<Level, Plan> = {
  city: {
    kinds: { small: 'cone', tall: 'bin', wide: 'barrier', flyer: 'drone' },
    challenges: ['small', 'tall', 'small', 'wide', 'under', 'tall'],
    gap: { first: 460, last: 320, slack: 180 },
    lengthShare: 1,
    obstaclesAHeart: 7,
  },
  forest: {
    kinds: { small: 'toadstool', tall: 'stump', wide: 'bramble', flyer: 'wasp' },
    challenges: ['small', 'tall', 'under', 'wide', 'between', 'tall', 'wide'],
    gap: { first: 340, last: 270, slack: 140 },
    lengthShare: 1.5,
    obstaclesAHeart: 9,
  },
};

/** The clear ground at each end of a course. */
export const RUN_UP = 900;
export const RUN_OUT = 600;

export const ORDER: readonly Scene[] = ['bedroom', 'city', 'dawn', 'forest', 'reunion'];
export const LINES: Record<Story, number> = { bedroom: 3, dawn: 2, reunion: 2 };
export const LINE_TICKS = 220;
/** A press this soon after a change was meant for what came before. */
export const DEAF_TICKS = 20;
export const FALL_TICKS = 60;
export const HIT_STILL_TICKS = 4;

export const SCORE = { pollen: 10, level: 500, heart: 100, retry: 250 } as const;
