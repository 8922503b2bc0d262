import type { Exam } from './types.ts';

export const ROOM = { width: 840, height: 630 } as const;

/** A thing is caught this near to Arti, once it is in the lowest part of the room. */
export const CATCH = { reach: 100, height: 150 } as const;
export const CATCH_Y: number = ROOM.height - CATCH.height;

export const ARTI = { margin: 95, speed: 12, pointerSpeed: 40 } as const;

export const FULL_BAR = 400;
/** What each tick costs at a pace of 1. */
export const DRAIN = { health: 0.085, joy: 0.26 } as const;
export const LATER_TICKS = 240;

export const DROP = {
  y: -45,
  margin: 60,
  firstTicks: 30,
  /** Between two drops at a pace of 1. */
  gapTicks: 76,
  speed: 2.1,
  speedPerPace: 1,
  /** A trap falls at least this far from its neighbours, so that either can be had without the other. */
  trapClearance: 230,
} as const;

/** The pace sets how often things fall, how fast they fall, and how quickly the bars drain. */
export const WEEKS: readonly { pace: number; exam?: Exam }[] = [
  { pace: 1 },
  { pace: 1.1 },
  { pace: 1.3 },
  { pace: 1.5 },
  { pace: 1.8, exam: 'midterms' },
  { pace: 2, exam: 'midterms' },
  { pace: 1.4 },
  { pace: 1.5 },
  { pace: 1.7 },
  { pace: 1.8 },
  { pace: 2.2, exam: 'finals' },
  { pace: 2.4, exam: 'finals' },
];

/** The least share of a subject's things that earns each grade. */
export const GRADES: readonly (readonly [grade: string, share: number])[] = [
  ['A+', 0.97],
  ['A', 0.85],
  ['B', 0.7],
  ['C', 0.55],
  ['D', 0.4],
];
