import { SCENE } from '@pocket-arcade/core/zen-garden';
import {
  blankSprite,
  ditherAt,
  fillSprite,
  foliage,
  grain,
  oval,
  readSprite,
  shade,
  stand,
  swell,
  type Sprite,
  type Steps,
} from '@pocket-arcade/stage';
import { INK } from '../palette.ts';

const HORIZON_Y = 70;
const PEAK = { x: 196, y: 17, snowLine: 31 } as const;

const PAGODA = readSprite(`
  ......x......
  ......x......
  ......x......
  ...x.xxx.x...
  ....xxxxx....
  .....vXv.....
  ..x.xxxxx.x..
  ...xxxxxxx...
  .....vXv.....
  .x..xxxxx..x.
  ..xxxxxxxxx..
  ....vXvXv....
  x..xxxxxxx..x
  .xxxxxxxxxxx.
  ....vvvvv....
  ....vvvvv....`);

/** The stars thin out towards the horizon and gather in drifts. By day their ink is clear. */
export function makeStars(): Sprite {
  const stars = blankSprite(SCENE.width, HORIZON_Y);
  fillSprite(
    stars,
    [0, 0, SCENE.width, 48],
    (x, y) => grain(x, y) < 0.03 * swell(x / 30, y / 14) ** 2 * (1 - y / 50) && INK.star,
  );
  return stars;
}

export function makeSky(): Sprite {
  const sky = blankSprite(SCENE.width, HORIZON_Y);
  fillSprite(sky, [0, 0, SCENE.width, HORIZON_Y], (x, y) => shade(INK.sky, (y + 3 * ditherAt(x, y)) / 52));
  return sky;
}

export function makeOrb(isMoon: boolean): Sprite {
  const orb = blankSprite(33, 33);
  oval(orb, [16, 16, 15.5, 15.5], (u, v, x, y) => (Math.hypot(u, v) < 0.7 || (x + y) % 2 === 0) && INK.halo);
  oval(orb, [16, 16, 7.5, 7.5], (u, v) => !(isMoon && Math.hypot(u - 0.55, v + 0.3) < 0.85) && INK.orb);
  return orb;
}

export function makeCloud(width: number): Sprite {
  const cloud = blankSprite(width, 13);
  for (let x = 8; x < width - 8; x += 6) {
    const up = 2 + 8 * Math.sin((Math.PI * x) / width) ** 2 * (0.4 + 0.6 * grain(x, width));
    oval(cloud, [x, 11, 8.5, up], (u, v, _, y) => y < 12 && shade(INK.cloud, 0.2 - v - 0.25 * u));
  }
  return cloud;
}

function paintPeak(land: Sprite): void {
  fillSprite(land, [100, PEAK.y, 200, HORIZON_Y - PEAK.y], (x, y) => {
    const depth = y - PEAK.y;
    const across = (x - PEAK.x) / (7 + depth * 1.15 + depth * depth * 0.022);
    if (Math.abs(across) > 1 || (depth === 0 && grain(x >> 1, 1) < 0.4)) return false;
    const gully = swell(across * 7 + 20, y / 14);
    const ramp = y < PEAK.snowLine + 13 * (gully - 0.5) ? INK.snow : INK.peak;
    return shade(ramp, 0.62 - across * 1.1 + (swell(across * 13 + 40, y / 11) - 0.5) * 0.9);
  });
}

/** All that lies beyond the wall. */
export function* paintDistance(land: Sprite): Steps<void> {
  paintPeak(land);
  yield;
  fillSprite(land, [0, 30, SCENE.width, HORIZON_Y - 30], (x, y) => {
    const crest =
      55 -
      13 * Math.exp(-(((x - 118) / 42) ** 2)) -
      14 * Math.exp(-(((x - 300) / 40) ** 2)) -
      4 * swell(x / 9, 3);
    return y > crest && shade(INK.ridge, (y - crest) / 14 + (ditherAt(x, y) - 0.5) * 0.3);
  });
  stand(land, PAGODA, 130, 43);
  yield;
  for (let x = 0; x < SCENE.width; x += 13) {
    const gap = Math.exp(-(((x - PEAK.x) / 50) ** 2));
    foliage(land, [x, 60 + 5 * gap + 4 * grain(x, 2), 9, 4 + 4 * grain(x, 5)], INK.forest, 2.6);
  }
}
