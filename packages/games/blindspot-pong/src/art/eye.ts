import { TURN, lerp, type Point } from '@pocket-arcade/core';
import type { Context } from '@pocket-arcade/stage';
import type { Inks } from '../palette.ts';
import { ORIGIN, at, circle, fill, stroke } from './strokes.ts';

/** From the eye's centre to a corner, and to the top of its open lid. */
export const EYE = { width: 168, height: 76 } as const;

const IRIS_RADIUS = 70;
const IRIS_RAYS = 24;
/** The dark line between the white of the eye and its rim. */
const LINER = 9;
const LASHES = [-0.76, -0.56, -0.34, -0.115, 0.115, 0.34, 0.56, 0.76];

export interface Look extends Point {
  /** From 0 to 1, as the upper lid comes down. */
  shut: number;
  /** From 0 to 1, as the lower lid comes up. */
  smile: number;
  pupilRadius: number;
  /** Draws what the pupil reflects, about the origin. */
  paintPupil?: (context: Context) => void;
}

/** The lid's height from 0 to 1, between its corners at -1 and 1. */
export function lidCurve(across: number): number {
  return Math.max(0, 1 - across * across) ** 1.35;
}

/** The shape between two lids of these heights. Its curves follow `lidCurve`. */
function almond(upper: number, lower: number): Path2D {
  const lid = (from: number, height: number): string =>
    `C${0.75 * from} ${0.14 * height} ${0.5 * from} ${height} 0 ${height}S${-0.75 * from} ${0.14 * height} ${-from} 0`;
  return new Path2D(`M${EYE.width} 0${lid(EYE.width, upper)}${lid(-EYE.width, lower)}z`);
}

/** How far below the eye's axis the middle of each lid is. */
function lidsOf({ shut, smile }: Look): [upper: number, lower: number] {
  const lower = EYE.height * lerp(1 - 0.45 * shut, -0.55, smile);
  return [lerp(-EYE.height, lower, Math.max(shut, smile * smile)), lower];
}

/** The rim and the lashes about the origin, in a clearing among the stripes. */
export function paintLashes(context: Context, { ink, background }: Inks, look: Look): void {
  const [upper, lower] = lidsOf(look);
  const lift = 1 - 2 * look.shut;
  const [rim, lashes, clearing] = [almond(upper, lower), new Path2D(), new Path2D()];
  for (const across of LASHES) {
    const root = (offset: number): [number, number] => [
      (across + offset) * EYE.width,
      upper * lidCurve(across + offset) - lift * LINER,
    ];
    const [x, y] = root(0);
    const reach = -lift * (42 + 8 * Math.abs(across));
    const bend = x + across * 12;
    lashes.moveTo(...root(-0.055));
    lashes.quadraticCurveTo(bend - 5, y + reach * 0.65, x + across * 54, y + reach);
    lashes.quadraticCurveTo(bend + 5, y + reach * 0.65, ...root(0.055));
    clearing.lineTo(x + across * 28, y + reach * 0.5);
  }
  stroke(context, clearing, background, 62);
  stroke(context, rim, background, LINER + 30);
  stroke(context, rim, ink, LINER + 14);
  fill(context, lashes, ink);
}

function paintIris(context: Context, { ink, background }: Inks, pupilRadius: number): void {
  fill(context, circle(ORIGIN, IRIS_RADIUS), background);
  const rays = new Path2D();
  const ray = (turns: number, radius: number): void => {
    const angle = (turns * TURN) / IRIS_RAYS;
    rays.lineTo(Math.cos(angle) * radius, Math.sin(angle) * radius);
  };
  for (let index = 0; index < IRIS_RAYS; index++) {
    ray(index, pupilRadius);
    ray(index + 0.9, IRIS_RADIUS - 8);
    ray(index + 1.3, IRIS_RADIUS - 8);
    ray(index, pupilRadius);
  }
  fill(context, rays, ink);
  fill(context, circle(ORIGIN, pupilRadius + 1), background);
  // The glint is a crescent, since a spot could be taken for the ball.
  fill(context, circle({ x: -3, y: -3 }, pupilRadius - 10), ink);
  fill(context, circle({ x: 2, y: 2 }, pupilRadius - 9), background);
}

/** What shows between the lids, with `ink` as its white. */
export function paintEyeball(context: Context, inks: Inks, look: Look): void {
  const opening = almond(...lidsOf(look));
  fill(context, opening, inks.ink);
  context.save();
  context.clip(opening);
  at(context, look, 1, () => {
    paintIris(context, inks, look.pupilRadius);
    look.paintPupil?.(context);
  });
  context.restore();
  stroke(context, opening, inks.background, LINER);
}
