import { clamp, lerp, wrap, type Rectangle } from '@pocket-arcade/core';
import { FIELD, LAYERS, ZONES, zoneAt } from '@pocket-arcade/core/space-breakout';
import { bake, createPen, mixColours, type Baked, type Pen } from '@pocket-arcade/stage';
import {
  CLOUD_AREA,
  CLOUD_SEA_AREA,
  CURTAIN_AREA,
  paintAirliner,
  paintCloud,
  paintCloudSea,
  paintCurtain,
} from './art/air.ts';
import { paintCity, paintHills, paintLaunchPad, paintMountains } from './art/ground.ts';
import { createEarth, paintMoon, paintNebula, paintPlanet, paintStation } from './art/space.ts';
import { createStars } from './art/stars.ts';
import { PLANETS, SKIES } from './palette.ts';

/** Where the sky is seen from. `time` is in ticks. */
export interface Lookout {
  altitude: number;
  speed: number;
  time: number;
}

const CLOUDS = LAYERS.clouds.altitude;
const AURORA = LAYERS.aurora.altitude;
const ORBIT = LAYERS.orbit.altitude;
const DEEP_SPACE = LAYERS.deepSpace.altitude;

/** From far to near. `depth` is the share of the climb that each sinks by. */
const LANDSCAPE = [
  { paint: paintMountains, top: 240, depth: 0.13 },
  { paint: paintCity, top: 360, depth: 0.17 },
  { paint: paintHills, top: 360, depth: 0.26 },
  { paint: paintLaunchPad, top: 325, depth: 0.55 },
] as const;

const CLOUD_COUNT = 18;
/** The altitudes between which clouds come into view. */
const FIRST_CLOUD = 60;
const LAST_CLOUD = 1900;
const NEBULA_AREA = { x: 0, y: 0, width: FIELD.width, height: 840 } as const;
const NEBULA_SPACING = 600;
/** Glows gain nothing from more pixels than this to a unit, and would take much memory. */
const SOFT_SCALE = 1.5;
const PLANET_SPACING = 620;

/** From 0 at one altitude to 1 at another. */
function between(altitude: number, from: number, to: number): number {
  return clamp((altitude - from) / (to - from), 0, 1);
}

function skyColours(altitude: number): string[] {
  const zone = zoneAt(altitude);
  const above = ZONES[ZONES.indexOf(zone) + 1];
  if (!above) return [...SKIES[zone]];
  const share = between(altitude, LAYERS[zone].altitude, LAYERS[above].altitude);
  return SKIES[zone].map((colour, index) => mixColours(colour, SKIES[above][index] ?? colour, share));
}

/** Everything behind the game. `scale` is the layout's, and each piece is baked when it is first seen. */
export function createSky(scale: number): (pen: Pen, lookout: Lookout) => void {
  const paintStars = createStars();
  const paintEarth = createEarth();
  const shelf = new Map<unknown, Baked>();

  /** Baked pictures that lie edge to edge show a seam unless they are on whole pixels. */
  const snap = (place: number): number => Math.round(place * scale) / scale;

  function baked(key: unknown, area: Rectangle, paint: (pen: Pen) => void, finest = Infinity): Baked {
    const picture =
      shelf.get(key) ?? bake(area, Math.min(scale, finest), (context) => paint(createPen(context)));
    shelf.set(key, picture);
    return picture;
  }

  function paintDeepSpace(pen: Pen, { altitude }: Lookout): void {
    const beyond = altitude - DEEP_SPACE;
    const nebulaY = wrap(beyond * 0.02 - 260, NEBULA_SPACING);
    pen.faint(between(beyond, -3500, 500), () => {
      const nebula = baked('nebula', NEBULA_AREA, paintNebula, SOFT_SCALE);
      for (let y = nebulaY; y > -NEBULA_AREA.height; y -= NEBULA_SPACING)
        pen.at({ x: 0, y }, () => nebula(pen.context));
    });
  }

  function paintWorlds(pen: Pen, { altitude, time }: Lookout): void {
    const nearing = between(altitude, 0, DEEP_SPACE + 6000) ** 3;
    pen.at({ x: 590 + 90 * nearing, y: 62 + 640 * nearing, scale: 0.22 + 1.1 * nearing }, () =>
      paintMoon(pen, 0.55 * between(altitude, 0, ORBIT)),
    );

    const passed = (altitude - DEEP_SPACE) * 0.05 + 130;
    for (const [index, planet] of PLANETS.entries()) {
      const travel = passed - index * PLANET_SPACING;
      const y = wrap(Math.max(travel, 0), PLANETS.length * PLANET_SPACING) - 110;
      const pose = { x: 170 + 400 * index, y, scale: 0.62 + 0.2 * index, angle: 0.7 * index - 0.35 };
      pen.at(pose, () => paintPlanet(pen, planet));
    }

    const orbiting = (altitude - ORBIT) / (DEEP_SPACE - ORBIT);
    pen.at({ x: 230 - 160 * orbiting, y: 60 + 620 * orbiting, angle: time / 2400 - 0.4 }, () =>
      paintStation(pen),
    );
  }

  /** The horizon comes back from under the clouds as a curve, and closes into a globe. */
  function paintHome(pen: Pen, { altitude, time }: Lookout): void {
    const risen = between(altitude, AURORA - 900, DEEP_SPACE + 9000);
    if (risen === 0 || risen === 1) return;
    const radius = 2400 / (1 + 14 * risen + 75 * risen ** 3);
    const top = 385 + 150 * risen ** 4;
    pen.faint(between(altitude, AURORA - 900, AURORA), () =>
      pen.at({ x: FIELD.width / 2, y: top + radius, scale: radius / 100 }, () =>
        paintEarth(pen, time / 9000),
      ),
    );
  }

  function paintAurora(pen: Pen, { altitude, time }: Lookout): void {
    const through = between(altitude, AURORA - 700, ORBIT + 300);
    for (const drift of [-0.13, 0.2]) {
      const x = wrap(time * drift + 1500 * drift, FIELD.width);
      const y = lerp(170, 310, through) + 230 * drift + 8 * Math.sin(time * drift * 0.1);
      const shimmer = 0.8 + 0.2 * Math.sin(time * drift * 0.15);
      pen.faint(Math.min(6 * through, 4 * (1 - through), 1) * shimmer, () => {
        const curtain = baked('curtain', CURTAIN_AREA, paintCurtain, SOFT_SCALE);
        for (const left of [x, x - FIELD.width]) pen.at({ x: snap(left), y }, () => curtain(pen.context));
      });
    }
  }

  function paintClouds(pen: Pen, { altitude, time }: Lookout): void {
    const sunk = altitude * 0.03 - 20 + 110 * between(altitude, LAST_CLOUD, AURORA) ** 2;
    pen.faint(altitude < AURORA ? between(altitude, CLOUDS / 2, CLOUDS + 200) : 0, () =>
      pen.at({ x: 0, y: sunk }, () => baked('sea', CLOUD_SEA_AREA, paintCloudSea)(pen.context)),
    );
    const flown = altitude - CLOUDS;
    if (flown < AURORA)
      pen.at({ x: flown * 0.55, y: 110 + flown * 0.1, angle: -0.08 }, () => paintAirliner(pen));
    for (let index = 0; index < CLOUD_COUNT; index++) {
      const nearness = index / CLOUD_COUNT;
      const level = lerp(FIRST_CLOUD, LAST_CLOUD, (index * 0.618) % 1);
      const y = (altitude - level) * lerp(0.36, 0.8, nearness) - 20;
      if (y < -20 || y > FIELD.height) continue;
      const x = wrap(index * 412 + time * (0.04 + 0.1 * nearness), FIELD.width + 500) - 250;
      const cloud = baked(index % 3, CLOUD_AREA, (baking) => paintCloud(baking, index % 3));
      // Each melts into the sea of cloud below.
      pen.faint(lerp(0.45, 1, nearness) * between(y, FIELD.height, 370), () =>
        pen.at({ x, y, scale: lerp(0.45, 1.3, nearness) }, () => cloud(pen.context)),
      );
    }
  }

  function paintLandscape(pen: Pen, { altitude }: Lookout): void {
    for (const { paint, top, depth } of LANDSCAPE) {
      const y = altitude * depth;
      const area = { x: 0, y: top, width: FIELD.width, height: FIELD.height - top };
      if (y < area.height) pen.at({ x: 0, y }, () => baked(paint, area, paint)(pen.context));
    }
  }

  return (pen, lookout) => {
    const { altitude, speed } = lookout;
    pen.context.fillStyle = pen.ramp(0, FIELD.height, skyColours(altitude));
    pen.context.fillRect(0, 0, FIELD.width, FIELD.height);
    paintDeepSpace(pen, lookout);
    pen.faint(lerp(0.65, 0.9, between(altitude, 0, ORBIT)), () =>
      paintStars(pen, altitude, lerp(1, speed, between(altitude, 0, AURORA))),
    );
    for (const paint of [paintWorlds, paintAurora, paintHome, paintClouds, paintLandscape])
      paint(pen, lookout);
  };
}
