import { clamp, wrap } from '@pocket-arcade/core';
import { FIELD, LAYERS, ZONES, zoneAt } from '@pocket-arcade/core/space-breakout';
import type { Pen, Pose } from '@pocket-arcade/stage';
import { paintAurora, paintCloud, paintCloudSea } from '../art/air.ts';
import { paintFarm, paintMesas } from '../art/ground.ts';
import { paintEarth, paintMoon, paintRingedPlanet, paintSputnik, paintSystem } from '../art/space.ts';
import { STARS_WIDTH, paintStars } from '../art/stars.ts';
import { DEEP, TEAL, bandColour } from '../palette.ts';

/** Where the sky is seen from. `time` is in ticks. */
export interface Lookout {
  altitude: number;
  speed: number;
  time: number;
  /** How far past each side of the field the sky is seen. */
  beyond?: number;
  /** The share of the field's width that is seen. What passes by keeps within it. */
  breadth?: number;
  /** The clouds catch the sun only where no game is played in front of them. */
  sunlit?: boolean;
}

const MIDDLE = FIELD.width / 2;
const BAND = { height: 90, radius: 900, horizon: 400, perLayer: 3.2, inView: 8, starless: 2 } as const;
/** Deep space has no top, so its planets come round again after this many layers' worth of climb. */
const LAP = { layers: 2.4, altitude: 10_000 } as const;

/** No piece of scenery is taller than this above or below its origin. */
const LONGEST_REACH = 280;

/** The climb in layers: 0 on the ground, 1 on entering the clouds, and so on. */
function layersUp(altitude: number): number {
  const zone = zoneAt(altitude);
  const index = ZONES.indexOf(zone);
  const above = ZONES[index + 1];
  const floor = LAYERS[zone].altitude;
  return index + (altitude - floor) / (above ? LAYERS[above].altitude - floor : LAP.altitude);
}

/** The bands of the sky from the top down, with the stars on all but the lowest. */
function paintSky(pen: Pen, climb: number, { altitude, speed, beyond }: Lookout): void {
  const sunk = climb * BAND.perLayer;
  const lowest = Math.max(Math.floor(sunk) - 1, 0);
  const highest = Math.floor(sunk) + BAND.inView - 1;
  // The bands are arcs, which leave the corners of a wider view bare.
  if (beyond) pen.box(bandColour(highest), -beyond, 0, FIELD.width + 2 * beyond, FIELD.height);
  for (let band = highest; band >= lowest; band--) {
    const top = BAND.horizon + (sunk - band) * BAND.height;
    pen.oval(bandColour(band), MIDDLE, top + BAND.radius, BAND.radius);
    if (band !== Math.max(lowest, BAND.starless)) continue;
    for (const x of beyond ? [-STARS_WIDTH, 0, STARS_WIDTH] : [0])
      pen.at({ x, y: 0 }, () => paintStars(pen, altitude, speed));
  }
}

/** Everything behind the game. */
export function paintScenery(pen: Pen, lookout: Lookout): void {
  const { altitude, time, beyond = 0, breadth = 1, sunlit = false } = lookout;
  const climb = layersUp(altitude);

  /** Draws a thing that has this pose when the climb is at `layer`, and that sinks by `depth` a layer. */
  function passBy(layer: number, depth: number, pose: Pose, draw: () => void): void {
    const y = pose.y + (climb - layer) * depth;
    const x = MIDDLE + (pose.x - MIDDLE) * breadth;
    const scale = (pose.scale ?? 1) * Math.min(1, 1.15 * breadth);
    const reach = LONGEST_REACH * scale + beyond / 4;
    if (y > -reach && y < FIELD.height + reach) pen.at({ ...pose, x, y, scale }, draw);
  }

  paintSky(pen, climb, lookout);

  const lap = Math.max(0, Math.floor((climb - 4) / LAP.layers));
  for (const at of [4 + lap * LAP.layers, 4 + (lap + 1) * LAP.layers]) {
    passBy(at + 0.3, 500, { x: 570, y: 330, angle: -0.35 }, () => paintRingedPlanet(pen));
    passBy(at + 0.3, 420, { x: 130, y: 60, scale: 0.6 }, () => paintSystem(pen, time));
    passBy(at + 1.4, 500, { x: 200, y: 200, scale: 0.8, angle: 0.4 }, () => paintRingedPlanet(pen));
  }
  passBy(3.3, 420, { x: 630, y: 300, scale: 0.85 }, () => paintMoon(pen));
  passBy(3.3, 500, { x: 110, y: 310, angle: -0.4 }, () => paintSputnik(pen));
  // The aurora lingers while its own layer is climbed.
  passBy(2.4, 200 + 1100 * (climb - 2.4) ** 2, { x: MIDDLE, y: 240 }, () => paintAurora(pen, time, beyond));

  // The Earth comes out from under the clouds as a horizon, and closes into a globe.
  const away = clamp(climb - 1.8, 0, 9);
  const radius = 900 / (1 + 1.3 * away ** 2);
  if (away > 0 && away < 3.3) {
    const top = 430 + 400 * Math.max(0.4 - away, 0, (away - 2.2) / 3);
    pen.at({ x: MIDDLE - 24 * away ** 2, y: top + radius, scale: radius / 100, angle: 0.3 - away / 4 }, () =>
      paintEarth(pen),
    );
  }

  for (let cloud = 0; cloud < 16; cloud++) {
    const x = wrap(90 + cloud * 400 + time / 12, FIELD.width + 300 + 2 * beyond) - 150 - beyond;
    const nearness = cloud % 3 === 2 ? 1.1 : 0.7;
    pen.faint(0.22 * nearness, () =>
      passBy(cloud / 10, 900 * nearness, { x, y: 200, scale: nearness }, () => paintCloud(pen)),
    );
  }
  passBy(0, 150, { x: MIDDLE, y: 440 }, () => paintMesas(pen));
  passBy(0, 220, { x: MIDDLE, y: 450 }, () => paintFarm(pen, DEEP, TEAL));

  const seaY = 430 + 900 * Math.max(Math.abs(climb - 1.3) - 0.35, 0) ** 2;
  if (seaY < FIELD.height + 120)
    pen.at({ x: MIDDLE, y: seaY }, () => paintCloudSea(pen, time, beyond, sunlit));
}
