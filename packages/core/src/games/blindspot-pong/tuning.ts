// Lengths are in court units and speeds in units a tick.
import type { Level } from './types.ts';

export const COURT = { width: 720, height: 480, wall: 12 } as const;
export const PADDLE = { width: 12, height: 84, inset: 24, speed: 10, stillTicks: 2 } as const;

export const BALL = {
  radius: 8,
  serveSpeed: 5,
  firstHitSpeed: 6.5,
  speedPerHit: 0.55,
  topSpeed: 16,
  steepestServeDegrees: 24,
  steepestReturnDegrees: 52,
  serveTicks: 70,
} as const;

export const BAND = {
  width: 50,
  widthPerHit: 24,
  widest: 340,
  /** The stretch in front of each goal that the band never covers. */
  clearance: 150,
  sweepTicks: 420,
} as const;

export const FREEZE = { everyHits: 4, flakeSpeed: 2.6, flakeRadius: 14, ticks: 32 } as const;
export const COMBO = { hitsPerStep: 8, highestStake: 3 } as const;
export const SCORE = { perReturn: 10, perPoint: 100, win: 500, perPointOfLead: 100 } as const;

export interface Skill {
  speed: number;
  reactionTicks: number;
  glanceTicks: number;
  /** How far it may misread where the ball will arrive, for each unit that the ball has to go. */
  error: number;
  /** Whether it allows for bounces off the walls. */
  readsBounces: boolean;
  /** How near to the paddle's end it tries to hit, for a sharper angle. */
  daring: number;
  scoreMultiplier: number;
}

export const SKILLS: Record<Level, Skill> = {
  easy: {
    speed: 3,
    reactionTicks: 30,
    glanceTicks: 34,
    error: 0.6,
    readsBounces: false,
    daring: 0.1,
    scoreMultiplier: 1,
  },
  normal: {
    speed: 4.6,
    reactionTicks: 22,
    glanceTicks: 26,
    error: 0.52,
    readsBounces: true,
    daring: 0.25,
    scoreMultiplier: 2,
  },
  hard: {
    speed: 7.5,
    reactionTicks: 14,
    glanceTicks: 14,
    error: 0.33,
    readsBounces: true,
    daring: 0.5,
    scoreMultiplier: 3,
  },
};
