import type { Point, Rectangle, Size } from '../../index.ts';
import type { ButterflyName, Options, Species, Tool } from './types.ts';

export const SCENE: Size = { width: 320, height: 216 };

export const SPECIES: readonly Species[] = ['iris', 'lotus', 'maple', 'chrysanthemum', 'wisteria', 'bamboo'];
export const TOOLS: readonly Tool[] = [...SPECIES, 'can', 'trowel'];

/** Forty units are 45 px on a phone that is 360 px wide. */
export const TRAY = { top: 176, slotWidth: 40 } as const;

/** The middle of each planter's soil. */
export const PLANTERS: readonly Point[] = [
  { x: 29, y: 146 },
  { x: 78, y: 158 },
  { x: 130, y: 150 },
  { x: 184, y: 160 },
  { x: 238, y: 151 },
  { x: 291, y: 158 },
];

/** How far from the middle of its soil a planter can be pointed at. */
export const PLANTER = { reachAside: 23, reachAbove: 42, reachBelow: 16 } as const;

export const STONE: Rectangle = { x: 82, y: 68, width: 66, height: 40 };
export const STONE_TOP: Point = { x: 113, y: 82 };
/** The far edge of the ground. */
export const GROUND_Y = 88;

export const GROWTH = { dropsAStage: 24, lastStage: 5 } as const;
/** The last bloom has this long to itself before the keepsake unfolds. */
export const KEEPSAKE_DELAY_TICKS = 100;

export const WATER = {
  gravity: 0.11,
  ticksADrop: 3,
  /** Of the spout above the soil. */
  height: 47,
  /** The stream leaves the spout to the left, so the can is held this far to the right. */
  lead: 9,
  slowest: 0.1,
  fastest: 0.55,
  /** The spout pours once it is this near its place. */
  aimedWithin: 3,
  /** A press that pours longer than this is a hold, and the click that ends it adds nothing. */
  tapTicks: 30,
  /** A click comes at most this long after its release. */
  clickTicks: 6,
} as const;

export const HAND = { hoverHeight: 20, easing: 0.3, tremor: 3, stillTicks: 50 } as const;

export interface Temperament {
  /** It comes to a garden with this many plants in bloom. */
  blooms: number;
  speed: number;
  /** How far its flight strays from a straight line. */
  flutter: number;
  /** How long a hand must keep still before it comes, until they are friends. */
  shyTicks: number;
  sitTicks: number;
  favourite: Species;
}

export const TEMPERAMENTS: Record<ButterflyName, Temperament> = {
  kiku: { blooms: 0, speed: 0.85, flutter: 0.5, shyTicks: 70, sitTicks: 200, favourite: 'chrysanthemum' },
  sora: { blooms: 1, speed: 1.15, flutter: 0.9, shyTicks: 130, sitTicks: 110, favourite: 'iris' },
  momo: { blooms: 3, speed: 0.55, flutter: 0.3, shyTicks: 190, sitTicks: 520, favourite: 'lotus' },
  yuki: { blooms: 5, speed: 0.7, flutter: 0.7, shyTicks: 280, sitTicks: 300, favourite: 'wisteria' },
};
export const BUTTERFLY_NAMES: readonly ButterflyName[] = ['kiku', 'sora', 'momo', 'yuki'];

export const FLIGHT = {
  steering: 0.07,
  landsWithin: 2,
  calmsWithin: 24,
  roamTicks: 260,
  greetingTicks: 180,
  bloomChance: 0.65,
  favouriteChance: 0.5,
} as const;
export const AIR: Rectangle = { x: 20, y: 56, width: 280, height: 70 };
export const AWAY: Point = { x: 350, y: 40 };

/** Where a butterfly sits on each bloom, from the middle of the soil. */
export const PERCHES: Record<Species, Point> = {
  iris: { x: 0, y: -43 },
  lotus: { x: 1, y: -42 },
  maple: { x: 2, y: -41 },
  chrysanthemum: { x: 0, y: -38 },
  wisteria: { x: -3, y: -43 },
  bamboo: { x: 6, y: -42 },
};

/** What is in bloom on a first visit. */
export const FIRST_BLOOMS: Record<Options['garden'], readonly (Species | null)[]> = {
  bare: [],
  begun: [null, 'iris', null, null, null, 'maple'],
  blooming: ['bamboo', 'iris', 'chrysanthemum', 'lotus', 'wisteria', 'maple'],
};
