// Lengths are in field units and speeds in units a tick.
import type { Size } from '../../index.ts';
import type { UfoKind, Zone } from './types.ts';

export const FIELD = { width: 760, height: 552, wall: 12 } as const;
export const PADDLE = { y: 465, width: 100, height: 14, speed: 9, pointerSpeed: 26 } as const;

export const BALL = {
  radius: 12,
  launchTicks: 50,
  slowestLaunch: 3,
  fastestLaunch: 5,
  /** The sideways speed of a return from the paddle's centre, and from its edges. */
  centreSpeed: 2,
  edgeSpeed: 5,
  /** The first return brings a slow launch up to this pace. */
  slowestPace: 4.5,
  pacePerReturn: 0.1,
  topSpeed: 16,
  /** The least share of its speed that is vertical. */
  steepness: 0.5,
  stillTicks: 3,
  lostTicks: 75,
} as const;

export const CLIMB = {
  speed: 1,
  speedPerBoost: 0.5,
  pointsPerBoost: 500,
  /** The climb earns points and points speed the climb, so without a limit both would run away. */
  mostBoosts: 100,
  /** Altitude is paid for by the rung, so that the score is not a blur. */
  rung: 40,
  pointsPerRung: 5,
} as const;

export interface Layer {
  altitude: number;
  /** What the altimeter reads on entering it. */
  kilometres: number;
  /** A kind that is listed twice comes twice as often. */
  ufos: readonly UfoKind[];
  ticksPerSpike: number;
}

export const ZONES: readonly Zone[] = ['ground', 'clouds', 'aurora', 'orbit', 'deepSpace'];

export const LAYERS: Record<Zone, Layer> = {
  ground: { altitude: 0, kilometres: 0, ufos: ['scout', 'rustler'], ticksPerSpike: 420 },
  clouds: { altitude: 800, kilometres: 3, ufos: ['scout', 'rustler', 'jelly'], ticksPerSpike: 340 },
  aurora: { altitude: 2800, kilometres: 90, ufos: ['scout', 'jelly', 'jelly', 'dart'], ticksPerSpike: 280 },
  orbit: {
    altitude: 6400,
    kilometres: 400,
    ufos: ['scout', 'rustler', 'jelly', 'dart', 'mothership'],
    ticksPerSpike: 230,
  },
  deepSpace: {
    altitude: 13_000,
    kilometres: 40_000,
    ufos: ['scout', 'rustler', 'jelly', 'dart', 'dart', 'mothership'],
    ticksPerSpike: 170,
  },
};

export const DEEP_SPACE_KILOMETRES_A_UNIT = 90;

/** Its size is that of the box which the ball bounces off, and which its drawing fills. */
export interface Build extends Size {
  speed: number;
  hits: number;
  /** For each hit. */
  points: number;
}

export const UFOS: Record<UfoKind, Build> = {
  scout: { width: 94, height: 58, speed: 1.2, hits: 1, points: 100 },
  rustler: { width: 108, height: 112, speed: 0.75, hits: 1, points: 150 },
  jelly: { width: 70, height: 66, speed: 0.9, hits: 1, points: 200 },
  dart: { width: 100, height: 50, speed: 2, hits: 1, points: 300 },
  mothership: { width: 190, height: 70, speed: 0.6, hits: 3, points: 250 },
};

export const TRAFFIC = {
  ticksApart: 110,
  /** The lowest lane leaves time to answer a ball that a UFO sends back. */
  lanes: [72, 134, 196],
  reelingTicks: 24,
} as const;

export const SPIKE = {
  radius: 24,
  points: 200,
  speedUp: 1.1,
  fall: 0.9,
  drift: 0.25,
  /** They burn up at this height, so that none changes the ball's flight at the last moment. */
  burnY: 370,
} as const;
