import type { Body, BodyId, Place, TimeScale, Viewpoint } from './types.ts';

/** The picture, in its own units. `focalLength` gives it 40 degrees from top to bottom. */
export const SCENE = { width: 720, height: 480, focalLength: 660 } as const;

/** The ship stays within this distance of the sun. */
export const SKY_RADIUS = 1300;

const IO_SECONDS = 150;

function moon(radius: number, orbitRadius: number, orbitSeconds: number, startDegrees: number): Body {
  // Each keeps one face to Jupiter, so its day is as long as its orbit.
  const turning = { daySeconds: orbitSeconds, tiltDegrees: 0 };
  return { parent: 'jupiter', radius, orbitRadius, orbitSeconds, startDegrees, ...turning };
}

function planet(radius: number, orbitRadius: number, startDegrees: number, day: number, tilt: number): Body {
  // Kepler's third law, at a pace that gives Jupiter a year of about an hour.
  const orbitSeconds = 0.3 * orbitRadius * Math.sqrt(orbitRadius);
  return { radius, orbitRadius, orbitSeconds, startDegrees, daySeconds: day, tiltDegrees: tilt };
}

/**
 * Sizes and distances are chosen for the eye. The inner three moons have periods of 1:2:4, and
 * start so that Io - 3 Europa + 2 Ganymede is half a turn, as in the real resonance.
 */
export const BODIES: Record<BodyId, Body> = {
  sun: { radius: 42, orbitRadius: 0, orbitSeconds: 9000, startDegrees: 0, daySeconds: 400, tiltDegrees: 0 },
  jupiter: planet(10, 520, 126, 210, 11),
  io: moon(0.62, 19, IO_SECONDS, -27),
  europa: moon(0.66, 30.2, 2 * IO_SECONDS, -131),
  ganymede: moon(1.15, 47.9, 4 * IO_SECONDS, -93),
  callisto: moon(1.05, 68, 9.43 * IO_SECONDS, -126),
  cinder: planet(8, 200, 40, 120, -6),
  halcyon: planet(7, 350, 185, 100, -28),
  aurelia: planet(11, 760, 92, 150, 17),
  vesper: planet(8, 980, 140, 130, 52),
};

const MOON_VIEW: Viewpoint = { distance: 4.8, phaseDegrees: 55, elevationDegrees: 1 };

/** In the order of the tour. */
export const VIEWPOINTS: Record<Place, Viewpoint> = {
  jupiter: { distance: 3.45, phaseDegrees: 54, elevationDegrees: 2 },
  io: MOON_VIEW,
  europa: MOON_VIEW,
  ganymede: MOON_VIEW,
  callisto: MOON_VIEW,
  moons: { distance: 13.5, phaseDegrees: 40, elevationDegrees: 30 },
  aurelia: { distance: 6.9, phaseDegrees: 58, elevationDegrees: 16 },
  vesper: { distance: 6, phaseDegrees: 70, elevationDegrees: -8 },
  halcyon: { distance: 6.2, phaseDegrees: 48, elevationDegrees: 10 },
  cinder: { distance: 4.9, phaseDegrees: 112, elevationDegrees: 16 },
  sun: { distance: 6.4, phaseDegrees: 0, elevationDegrees: 14 },
};

export const TIME = {
  scales: [-16, -4, 0, 1, 4, 16] as readonly TimeScale[],
  easing: 0.08,
  /** The clock takes its new rate once it is this close, so that stopped means still. */
  snap: 0.01,
  /** The view of the moons runs at least this fast, so that their rhythm shows. */
  moonsRate: 24,
} as const;

export const FLIGHT = {
  /** The share of the way to the nearest surface that is flown in a tick. */
  speedPerDistance: 0.013,
  slowest: 0.012,
  fastest: 3.5,
  easing: 0.07,
  /** The ship keeps this many radii from the centre of a body. */
  keepOutRadii: 1.6,
  /** Within this many radii of its surface, a body takes the ship along on its orbit. */
  carryRadii: { planet: 9, moon: 4.5 },
  /** The share of its speed that the ship keeps in each tick of touching something. */
  grip: 0.5,
  barrierTicks: 100,
} as const;

export const LOOK = {
  radiansPerUnit: 0.0028,
  radiansPerTick: 0.02,
  easing: 0.22,
  steepestDegrees: 85,
  /** A press that moves less than this is a tap. */
  tapUnits: 10,
  /** A tap this near a body's edge chooses it. */
  reachUnits: 44,
} as const;

/** A body that is seen with a larger radius than this is the one being looked at. */
export const LOOMING = { planet: 66, moon: 100 } as const;

export const COURSE = {
  shortestTicks: 200,
  ticksPerRootDistance: 7,
  /** The rise of the arc, in radians as seen from the place. It clears the plane that the worlds are in. */
  arc: 0.3,
  /** The share of the flight spent turning towards the place. */
  turningShare: 0.45,
  /** The place ends up this far right of the middle, which leaves room for its caption. */
  framingDegrees: 9.5,
  /** How far round from the sun a moon may be seen, in order to have Jupiter behind it. */
  moonPhaseDegrees: { least: 38, most: 80 },
  /** Jupiter then stands this far to one side of the moon. */
  jupiterAsideDegrees: 16,
  /** That is judged for this long after setting off, which is about the middle of the stay. */
  moonLeadSeconds: 8,
  stayTicks: 480,
} as const;

export const PLACES = Object.keys(VIEWPOINTS) as readonly Place[];
