import { TURN } from '@pocket-arcade/core';
import type { Context } from '@pocket-arcade/stage';
import type { Inks } from '../palette.ts';
import { paintEyeball, paintLashes, type Look } from '../art/eye.ts';
import { at, fill, stroke } from '../art/strokes.ts';

const CUP =
  // The lip, and the right of the bowl
  'M-100-84h200q0 16-12 20v56c0 50-30 78-70 90' +
  // Down the stem
  'q14 10 0 20c-6 22 14 36 40 40' +
  // The plinth
  'v12h16v34h-148v-34h16v-12' +
  // Up the stem
  'c26-4 46-18 40-40q-14-10 0-20' +
  // The left of the bowl
  'c-40-12-70-40-70-90v-56q-12-4-12-20z';
const HANDLES = 'M88-36c18-28 50-18 48 14c-2 38-42 46-70 76M-88-36c-18-28-50-18-48 14c2 38 42 46 70 76';
const TRIM = 'M-88-64h176M-18 82h36M-18 102h36M-58 154h116M-30 171h60';
/** A gleam down the bowl, and the flutes at its foot. */
const CHASING =
  'M-76-52v14M-62-52v6M-52 46q12 16 30 24M52 46q-12 16-30 24M-24 52q4 10 14 18M24 52q-4 10-14 18M0 54v16';
const RAYS = 18;
const RAY_LENGTH = 1100;

/** Curved rays from the origin, turned by `spin` radians. */
export function paintRays(context: Context, { background }: Inks, spin: number): void {
  const rays = new Path2D();
  const towards = (ray: number, radius: number): [number, number] => {
    const angle = spin + (ray * TURN) / RAYS;
    return [Math.cos(angle) * radius, Math.sin(angle) * radius];
  };
  for (let ray = 0; ray < RAYS; ray++) {
    rays.moveTo(0, 0);
    rays.quadraticCurveTo(...towards(ray, RAY_LENGTH / 3), ...towards(ray + 2.5, RAY_LENGTH));
    rays.lineTo(...towards(ray + 2.95, RAY_LENGTH));
    rays.quadraticCurveTo(...towards(ray + 0.45, RAY_LENGTH / 3), 0, 0);
  }
  fill(context, rays, background);
}

/** A cup with the eye on its bowl, which is at the origin. */
export function paintTrophy(context: Context, inks: Inks, look: Look): void {
  const [cup, handles] = [new Path2D(CUP), new Path2D(HANDLES)];
  stroke(context, cup, inks.ink, 30);
  fill(context, handles, inks.ink);
  stroke(context, handles, inks.ink, 46);
  stroke(context, handles, inks.background, 18);
  stroke(context, handles, inks.ink, 3.5);
  fill(context, cup, inks.background);
  stroke(context, new Path2D(TRIM + CHASING), inks.ink, 3.5);
  at(context, { x: 0, y: 6 }, 0.44, () => {
    paintLashes(context, inks, look);
    paintEyeball(context, inks, look);
  });
}
