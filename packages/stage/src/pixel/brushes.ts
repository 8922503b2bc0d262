// The light comes from the upper left. A ramp is a string of inks from dark to light.
import { clamp, length, lerp } from '@pocket-arcade/core';
import { CLEAR, fillSprite, stampSprite, type Sprite } from './sprite.ts';

export * from './shapes.ts';

/** A middle and two radii. */
export type Oval = readonly [x: number, y: number, across: number, up: number];
/** A start, a point that the curve bends towards, and an end. */
export type Curve = readonly [number, number, number, number, number, number];

/** A number from 0 to 1 that is always the same for a place. */
export function grain(x: number, y: number): number {
  const mixed = Math.imul(Math.imul(x, 374761393) ^ Math.imul(y + 7, 668265263), 1274126177);
  return (Math.imul(mixed ^ (mixed >>> 15), 1103515245) >>> 0) / 2 ** 32;
}

/** Like `grain`, but it changes smoothly between whole numbers. */
export function swell(x: number, y: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const above = lerp(grain(left, top), grain(left + 1, top), x - left);
  const below = lerp(grain(left, top + 1), grain(left + 1, top + 1), x - left);
  return lerp(above, below, y - top);
}

export function shade(ramp: string, brightness: number): string {
  return ramp.charAt(clamp(Math.floor(brightness * ramp.length), 0, ramp.length - 1));
}

/** 0 at an oval's middle and 1 on its edge. */
export function radiusIn(shape: Oval, column: number, row: number): number {
  return length((column - shape[0]) / shape[2], (row - shape[1]) / shape[3]);
}

/** Fills an oval. `choose` gets each pixel's place in it, from -1 to 1, and then its place in the sprite. */
export function oval(
  sprite: Sprite,
  shape: Oval,
  choose: (u: number, v: number, x: number, y: number) => string | false,
): void {
  const { width, height, inks } = sprite;
  const { 0: x, 1: y, 2: across, 3: up } = shape;
  // Every stroke is made of ovals, so this has its own loop, and looks at no pixel outside their box.
  const left = Math.max(0, Math.floor(x - across));
  for (let row = Math.max(0, Math.floor(y - up)); row < height && row <= y + up; row++) {
    const v = (row - y) / up;
    for (let column = left; column < width && column <= x + across; column++) {
      const u = (column - x) / across;
      const ink = length(u, v) < 1 && choose(u, v, column, row);
      if (ink && ink !== CLEAR) inks[row * width + column] = ink;
    }
  }
}

/** A rounded mass with a mottled skin, such as a cushion of moss. */
export function mound(sprite: Sprite, shape: Oval, ramp: string): void {
  oval(sprite, shape, (u, v, x, y) => {
    const mottle = swell(x / 2.5, y / 1.5) - 0.5;
    return Math.hypot(u, v) + mottle * 0.25 < 0.92 && shade(ramp, 0.5 - 0.2 * u - 0.42 * v + mottle * 0.5);
  });
}

/** A crown of leaves or blossom: small tufts, each lit by itself and by its place in the whole. */
export function foliage(sprite: Sprite, [x, y, across, up]: Oval, ramp: string, tuft: number): void {
  for (let row = up; row >= -up; row -= tuft * 0.8) {
    for (let column = -across; column <= across; column += tuft * 1.2) {
      const luck = grain(x + column * 3, y + row * 3);
      const left = column + (luck - 0.5) * tuft * 1.4;
      const top = row + (grain(y + row * 5, x + column * 7) - 0.5) * tuft;
      if (Math.hypot(left / across, top / up) > 1) continue;
      const lit = 0.52 - (0.16 * left) / across - (0.36 * top) / up + (luck - 0.5) * 0.2;
      oval(sprite, [x + left, y + top, tuft * 1.15, tuft * 0.85], (u, v) =>
        shade(ramp, lit - 0.08 * u - 0.2 * v),
      );
    }
  }
}

export function pointOn([x0, y0, x1, y1, x2, y2]: Curve, share: number): [number, number] {
  const bend = (a: number, b: number, c: number): number => lerp(lerp(a, b, share), lerp(b, c, share), share);
  return [bend(x0, x1, x2), bend(y0, y1, y2)];
}

function sweep(sprite: Sprite, curve: Curve, ramp: string, radiusAt: (share: number) => number): void {
  const steps = 2 * Math.ceil(Math.hypot(curve[4] - curve[0], curve[5] - curve[1])) + 2;
  // Each lighter ink is laid over the last, thinner and nearer to the light.
  for (const [layer, ink] of ramp.split('').entries()) {
    const inset = layer / ramp.length;
    for (let step = 0; step <= steps; step++) {
      const [x, y] = pointOn(curve, step / steps);
      const whole = radiusAt(step / steps);
      const radius = whole * (1 - inset);
      const [left, top] = [x - whole * inset * 0.7, y - whole * inset * 0.7];
      if (layer === 0) fillSprite(sprite, [x, y, 1, 1], () => ink);
      oval(sprite, [left, top, radius, radius], () => ink);
    }
  }
}

/** A trunk, branch or stem that tapers between two radii. */
export function limb(sprite: Sprite, curve: Curve, ramp: string, from: number, to: number = 0.5): void {
  sweep(sprite, curve, ramp, (share) => lerp(from, to, share));
}

/** A leaf or petal: pointed at both ends. */
export function blade(sprite: Sprite, curve: Curve, ramp: string, radius: number): void {
  sweep(sprite, curve, ramp, (share) => radius * Math.sin(Math.PI * share));
}

/** A blade that leaves a place at an angle from straight up, in radians, and sags under its weight. */
export function sprig(
  sprite: Sprite,
  [x, y]: readonly [number, number],
  angle: number,
  size: number,
  ramp: string,
  radius: number,
): void {
  const [across, up] = [Math.sin(angle) * size, Math.cos(angle) * size];
  blade(sprite, [x, y, x + across / 2, y - up / 2 - Math.abs(across) / 4, x + across, y - up], ramp, radius);
}

/** Stamps a sprite by the middle of its bottom edge. */
export function stand(onto: Sprite, stamp: Sprite, x: number, y: number): void {
  stampSprite(onto, stamp, Math.round(x) - Math.floor(stamp.width / 2), y - stamp.height + 1);
}
