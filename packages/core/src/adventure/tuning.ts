// Lengths are in units, speeds in units a tick, and health in half hearts.
import type { Species } from '../index.ts';
import type { Pattern } from './types.ts';

export const CELL = 16;
export const SCENE = { width: 256, height: 192 } as const;
export const SLIDE_TICKS = 22;

export const PLAYER = {
  size: 10,
  invincibleTicks: 70,
  fallenTicks: 100,
  /** How long a press is remembered. */
  bufferTicks: 8,
  /** How far off a gap the player may be, and still be eased into it. */
  cornerSlip: 7,
  stepTicks: 16,
} as const;

/** Three frames, each a box of `size` whose centre is `reach` away: to one side, ahead, to the other side. */
export const SWORD = { frameTicks: 5, frames: 3, reach: 14, size: 16, sweep: 0.9, damage: 1 } as const;
export const DASH = { speed: 3.6, ticks: 11, windedTicks: 34 } as const;
export const KNOCK = { speed: 2.6, ticks: 9 } as const;
export const HEART_HEALS = 2;

export const CREATURE = {
  size: 12,
  invincibleTicks: 20,
  /** Its pace when it has none of its own, to go home by. */
  strollSpeed: 0.5,
  /** A follower stops this close. */
  heel: 18,
  wakeRange: 52,
  hideRange: 30,
  dizzyTicks: 130,
  /** The side of the square that a guard's swipe covers. */
  swipe: 40,
  guardRange: 24,
  /** How many ticks of the player's walk a leap allows for. */
  leadTicks: 34,
  leapHeight: 18,
} as const;

export interface Nature {
  attack: 'lunge' | 'leap' | 'charge' | 'spit' | 'dust';
  /** It signals when the player is this near and in sight. */
  range: number;
  signalTicks: number;
  attackTicks: number;
  restTicks: number;
  /** Of its body in a lunge or a charge, or of its shots. */
  speed: number;
}

export const NATURES: Record<Species, Nature> = {
  slime: { attack: 'lunge', range: 30, signalTicks: 30, attackTicks: 16, restTicks: 60, speed: 2 },
  hopper: { attack: 'leap', range: 56, signalTicks: 26, attackTicks: 28, restTicks: 55, speed: 0 },
  nighthopper: { attack: 'leap', range: 60, signalTicks: 24, attackTicks: 22, restTicks: 40, speed: 0 },
  knight: { attack: 'charge', range: 68, signalTicks: 34, attackTicks: 38, restTicks: 45, speed: 2.8 },
  spitter: { attack: 'spit', range: 104, signalTicks: 32, attackTicks: 10, restTicks: 55, speed: 1.9 },
  moth: { attack: 'dust', range: 46, signalTicks: 36, attackTicks: 12, restTicks: 80, speed: 0.8 },
};

export const SHOT = { size: 5, ticks: 130, dustTicks: 70, dustMotes: 7 } as const;

/** Trust takes `ticks` spent within `range`, and longer for each kill that the creature has heard of. */
export const TRUST = { range: 44, ticks: 260, ticksAKill: 60 } as const;

export const BOSS = {
  size: 22,
  riseTicks: 130,
  wakeRange: 84,
  signalTicks: 48,
  attackTicks: 44,
  restTicks: 85,
  driftTicks: 60,
  driftSpeed: 0.9,
  berth: 56,
  invincibleTicks: 30,
  /** Below half its health its pauses are this much as long. */
  haste: 0.7,
  rushSpeed: 3,
  tearSpeed: 1.3,
  ringTears: 12,
  fanTears: 5,
  fanSpread: 0.3,
  /** A second ring or fan, or the next mark, comes this long after the last. */
  volleyTicks: 22,
} as const;
export const PATTERNS: readonly Pattern[] = ['ring', 'rush', 'rain', 'fan'];
export const MARK = { size: 24, signalTicks: 42, burstTicks: 12 } as const;

/** Ghosts follow a player who walks in single file, and coil round one who has stood for `gatherTicks`. */
export const GHOST = {
  most: 64,
  riseTicks: 70,
  height: 8,
  /** From one to the next, which is wide enough for each to be seen whole. */
  gap: 22,
  /** Any two that come nearer than this are pushed apart. */
  berth: 20,
  /** The coil's inner radius, and how fast it turns, in radians a tick. */
  nearest: 28,
  turn: 0.002,
  gatherTicks: 70,
  gatherSpeed: 1.6,
  topSpeed: 3,
  /** The shares of its lag, and of an overlap, that a ghost makes up each tick. */
  pull: 0.3,
  shove: 0.6,
  /** One of them speaks when the player has stood still this long. */
  whisperTicks: 300,
} as const;

export const SHOCK_TICKS = 60;

export const SPEECH = { signRange: 22, lingerTicks: 30, leastTicks: 100, ticksALetter: 3.5 } as const;

export const FADE_TICKS = 18;
export const TALK = {
  /** A press speaks to whoever is nearest to the spot this far ahead. */
  aim: 12,
  /** A press takes no choice that is newer than this, as it was meant for the page before. */
  blindTicks: 12,
  /** How far a stick must lean to move the highlight. */
  leastLean: 0.5,
} as const;
