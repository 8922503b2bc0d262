import { clamp } from '@pocket-arcade/core';
import {
  blankSprite,
  ditherAt,
  grain,
  oval,
  shade,
  swell,
  type Sprite,
  type Steps,
} from '@pocket-arcade/stage';
import { SCENE, ZENITH } from './frame.ts';
import { INK } from '../palette.ts';
import { LOOP, makeLoop, makeSheet, type Layer } from './loop.ts';

/** The dawn is already gathering on the right, where she is going, at the height of `horizon`. */
export function makeNightSky(horizon: number): Steps<Sprite> {
  return makeSheet(SCENE.width, SCENE.height - ZENITH, (x, row) => {
    const y = row + ZENITH;
    const height = clamp((y + 7 * ditherAt(x, y)) / horizon, 0, 1);
    const light = height * (0.44 + 0.6 * height * (x / SCENE.width) ** 1.3);
    const luck = grain(x, y);
    const isStar =
      luck < 0.05 &&
      luck < 0.05 * swell(x / 30, y / 14) ** 2 * (1 - light / 0.3) * Math.max(0.1, 1 - x / 230);
    return isStar ? INK.star : shade(INK.nightSky, light);
  });
}

/** It is the same from side to side, so a strip of it is enough. */
export function makeDaySky(): Steps<Sprite> {
  return makeSheet(SCENE.width / 5, SCENE.height - ZENITH, (x, row) =>
    shade(INK.sky, (row + ZENITH + 7 * ditherAt(x, row)) / 122),
  );
}

export function makeOrb(isMoon: boolean): Sprite {
  const orb = blankSprite(57, 57);
  oval(orb, [28, 28, 27.5, 27.5], (u, v, x, y) => (Math.hypot(u, v) < 0.75 || (x + y) % 2 === 0) && INK.halo);
  oval(orb, [28, 28, 12.5, 12.5], (u, v) => !(isMoon && Math.hypot(u - 0.5, v + 0.3) < 0.85) && INK.orb);
  return orb;
}

export function makeFullMoon(): Sprite {
  const moon = blankSprite(85, 85);
  oval(moon, [42, 42, 42, 42], (u, v, x, y) => {
    if (Math.hypot(u, v) > 0.8) return INK.halo;
    const isSea = swell(x / 9, y / 8) + 0.2 * (u + v + ditherAt(x, y)) > 0.78;
    return isSea ? INK.sea : INK.orb;
  });
  return moon;
}

export function* makeClouds(): Steps<Layer> {
  const sprite = yield* makeLoop(150, null, (clouds) => {
    for (let left = 20; left < LOOP; left += 52) {
      // Every other one is too high for any but an upright frame.
      const base = Math.round((left % 104 === 20 ? 102 : 22) + 44 * grain(left, 9));
      const width = 48 + 44 * grain(left, 1);
      for (let x = 0; x < width; x += 7) {
        const up = 2 + 12 * Math.sin((Math.PI * x) / width) ** 2 * (0.4 + 0.6 * grain(x, left));
        oval(
          clouds,
          [left + x, base, 10, up],
          (u, v, _, y) => y <= base && shade(INK.cloud, 0.25 - v - 0.25 * u),
        );
      }
    }
  });
  return { sprite, top: -76, pace: 1 / 32 };
}
