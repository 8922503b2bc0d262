import { TURN, lerp } from '@pocket-arcade/core';
import {
  blankSprite,
  ditherAt,
  fillSprite,
  limb,
  outline,
  oval,
  shade,
  type Sprite,
} from '@pocket-arcade/stage';
import { PAINT } from '../palette.ts';

/** How far the wings reach from their root, at even steps from straight up to straight down. */
const REACHES = [
  0, 0.16, 0.56, 0.92, 1.16, 1.2, 1.04, 0.88, 0.76, 0.44, 0.68, 0.8, 0.86, 0.88, 0.78, 0.5, 0.1,
];
/** The step at which the forewing ends and the hindwing begins. */
const NOTCH = 9;
const VEINS = [3.7, 5.2, 6.8, 11.2, 13.2];
const STEP = TURN / 2 / (REACHES.length - 1);
/** How wide the wings look in each frame of a beat. */
const BEAT = [1, 0.9, 0.74, 0.56, 0.74, 0.9];
/** Under this radius there is no room for veins. */
const VEINED_RADIUS = 24;

function reachAt(step: number): number {
  const whole = Math.floor(step);
  return lerp(REACHES[whole] ?? 0, REACHES[whole + 1] ?? 0, step - whole);
}

/** The ink at a place on the right wings, in pixels from their root. They are brightest there. */
function wingAt(across: number, down: number, radius: number, dither: number): string | false {
  const step = Math.atan2(across, -down) / STEP;
  const distance = Math.hypot(across, down);
  const share = distance / (radius * reachAt(step));
  const isNear = (line: number): boolean => Math.abs(step - line) * STEP * distance < 0.55;
  if (share > 1) return false;
  if (isNear(NOTCH) && share > 0.3) return shade(PAINT.wing, radius < VEINED_RADIUS ? 0.2 : 0);
  if (radius < VEINED_RADIUS) {
    const isSpot = [4.7, 12.5].some(
      (spot) =>
        Math.hypot((step - spot) * STEP * distance, distance - 0.78 * radius * reachAt(spot)) < radius / 11,
    );
    return isSpot ? PAINT.white : shade(PAINT.wing, 1.2 - share);
  }
  const border = 0.8 + 0.04 * Math.cos(step * 4.1);
  if (share > border && Math.abs(step - 8.8) < 5.9) {
    const spot = Math.round(step * 1.5) / 1.5;
    const offset = Math.hypot((step - spot) * STEP * distance, distance - 0.91 * radius * reachAt(spot));
    return offset < 0.8 ? PAINT.white : shade(PAINT.wing, 0);
  }
  if (share > 0.3 && VEINS.some(isNear)) return shade(PAINT.wing, 0.2);
  return shade(PAINT.wing, Math.max(0.2, 1.2 - share + 0.1 * (dither - 0.5)));
}

function makeFrame(radius: number, lean: number, spread: number): Sprite {
  const middle = Math.ceil(1.3 * radius) + 1;
  const sprite = blankSprite(2 * middle + 1, 2 * middle + 1);
  const [sine, cosine] = [Math.sin(lean), Math.cos(lean)];
  const place = (across: number, down: number): [number, number] => [
    middle + radius * (across * cosine - down * sine),
    middle + radius * (across * sine + down * cosine),
  ];
  fillSprite(sprite, [0, 0, sprite.width, sprite.height], (x, y) => {
    const across = (x - middle) * cosine + (y - middle) * sine;
    const down = (y - middle) * cosine - (x - middle) * sine;
    return wingAt(Math.abs(across) / spread, down, radius, ditherAt(x, y));
  });
  const edged = outline(sprite, () => (radius > 9 ? PAINT.edge : shade(PAINT.wing, 0)));
  const body = radius < VEINED_RADIUS ? PAINT.eye : PAINT.eye + shade(PAINT.wing, 0);
  limb(edged, [...place(0, -0.2), ...place(0, 0.1), ...place(0, 0.5)], body, radius / 12, radius / 22);
  oval(edged, [...place(0, -0.27), radius / 9, radius / 9], () => PAINT.eye);
  for (const side of radius > 9 ? [-1, 1] : []) {
    const tip = place(0.24 * side * spread, -0.92);
    limb(edged, [...place(0, -0.4), ...place(0.04 * side, -0.8), ...tip], shade(PAINT.wing, 0.7), 0.4, 0.4);
    oval(edged, [...tip, radius / 18, radius / 18], () => shade(PAINT.wing, 1));
  }
  return edged;
}

/** One beat of the wings, from wide open. The body is in the middle, and leans by so many radians. */
export function makeButterfly(radius: number, lean: number = 0): Sprite[] {
  return BEAT.map((spread) => makeFrame(radius, lean, spread));
}

/** Light that falls off in rings, with dithered edges. */
export function makeGlow(across: number, up: number = across): Sprite {
  const glow = blankSprite(2 * across + 1, 2 * up + 1);
  oval(glow, [across, up, across, up], (u, v, x, y) => {
    const strength = 1 - Math.hypot(u, v) - 0.09 * ditherAt(x, y);
    return strength > 0 && shade(PAINT.glow, 1.3 * strength);
  });
  return glow;
}
