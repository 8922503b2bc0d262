import {
  blankSprite,
  ditherAt,
  fillSprite,
  grain,
  oval,
  shade,
  swell,
  type Sprite,
} from '@pocket-arcade/stage';
import { SCENE } from '../frame.ts';
import { INK } from '../palette.ts';
import { LOOP, makeLoop, type Layer } from './loop.ts';

export function makeSky(hasStars: boolean): Sprite {
  const sky = blankSprite(SCENE.width, SCENE.height);
  fillSprite(sky, [0, 0, SCENE.width, SCENE.height], (x, y) => {
    const isStar = hasStars && grain(x, y) < 0.022 * swell(x / 30, y / 14) ** 2 * (1 - y / 75);
    return isStar ? INK.star : shade(INK.sky, (y + 7 * ditherAt(x, y)) / 122);
  });
  return sky;
}

export function makeOrb(isMoon: boolean): Sprite {
  const orb = blankSprite(57, 57);
  oval(orb, [28, 28, 27.5, 27.5], (u, v, x, y) => (Math.hypot(u, v) < 0.75 || (x + y) % 2 === 0) && INK.halo);
  oval(orb, [28, 28, 12.5, 12.5], (u, v) => !(isMoon && Math.hypot(u - 0.5, v + 0.3) < 0.85) && INK.orb);
  return orb;
}

export function makeClouds(): Layer {
  const sprite = makeLoop(
    70,
    () => false,
    (clouds) => {
      for (let left = 20; left < LOOP; left += 104) {
        const [width, base] = [48 + 44 * grain(left, 1), Math.round(22 + 44 * grain(left, 9))];
        for (let x = 0; x < width; x += 7) {
          const up = 2 + 12 * Math.sin((Math.PI * x) / width) ** 2 * (0.4 + 0.6 * grain(x, left));
          oval(
            clouds,
            [left + x, base, 10, up],
            (u, v, _, y) => y <= base && shade(INK.cloud, 0.25 - v - 0.25 * u),
          );
        }
      }
    },
  );
  return { sprite, top: 4, pace: 1 / 32 };
}
