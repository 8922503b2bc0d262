import { TURN } from '@pocket-arcade/core';
import type { Context } from '@pocket-arcade/stage';
import { ORIGIN, circle, fill, stroke } from '../art/strokes.ts';
import type { Inks } from '../palette.ts';

/** From the centre to the open lids, and to the edges of the dark socket, whose foot holds the score. */
const OPEN = 134;
export const SOCKET = { above: 158, below: 226, beside: 26 } as const;
const HOODED = 98;
const PUPIL = 116;
/** The edges of the iris's chequered rings, from the pupil outwards. */
const RINGS = [PUPIL, 123, 133, 146, 160];
const CHEQUERS = 30;
const LASHES = [-0.84, -0.68, -0.5, -0.3, -0.1, 0.1, 0.3, 0.5, 0.68, 0.84];
/** Under a hood, only those that hang over the whites show. */
const DROOPING_LASHES = [-0.8, -0.68, -0.56, 0.56, 0.68, 0.8];

export interface Stare {
  /** From the centre to a corner. */
  width: number;
  /** A won match dazzles the eye, and a lost one hoods it. */
  isLost: boolean;
  /** How far the iris has turned, in radians. */
  spin: number;
}

/** A lid's height from 0 to 1, between its corners at -1 and 1. */
const arch = (across: number): number => Math.max(0, 1 - across * across);

/** The shape between two lids, each given by how far its middle is below the axis. */
function between(width: number, upper: number, lower: number): Path2D {
  return new Path2D(`M${-width} 0Q0 ${2 * upper} ${width} 0Q0 ${2 * lower} ${-width} 0z`);
}

/** Lashes that grow from a lid at `height`, by `reach` downwards. */
function lashesOf(width: number, height: number, reach: number, roots: number[]): Path2D {
  const lashes = new Path2D();
  for (const across of roots) {
    const root = (offset: number): [number, number] => [
      (across + offset) * width,
      height * arch(across + offset),
    ];
    const [x, y] = root(0);
    lashes.moveTo(...root(-0.055));
    lashes.quadraticCurveTo(x + across * 12 - 8, y + reach * 0.65, x + across * 66, y + reach);
    lashes.quadraticCurveTo(x + across * 12 + 8, y + reach * 0.65, ...root(0.055));
  }
  return lashes;
}

/** Rings of slanted chequers, each turning against the next. */
function paintIris(context: Context, { ink, background }: Inks, spin: number): void {
  const chequers = new Path2D();
  const step = TURN / (2 * CHEQUERS);
  for (const [ring, outer] of RINGS.slice(1).entries()) {
    const way = ring % 2 ? -1 : 1;
    for (let chequer = 0; chequer < CHEQUERS; chequer++) {
      const from = (2 * chequer + ring) * step + way * spin;
      const slant = way * step;
      const piece = new Path2D();
      piece.arc(0, 0, RINGS[ring] ?? PUPIL, from, from + 0.85 * step);
      piece.arc(0, 0, outer, from + slant + 0.85 * step, from + slant, true);
      chequers.addPath(piece);
    }
  }
  fill(context, circle(ORIGIN, Math.max(...RINGS) + 8), background);
  fill(context, chequers, ink);
  stroke(context, circle(ORIGIN, PUPIL), ink, 3);
}

/** The ending's eye about the origin. Its pupil is left dark for the result. */
export function paintGreatEye(context: Context, inks: Inks, { width, isLost, spin }: Stare): void {
  const { ink, background } = inks;
  const opening = between(width, isLost ? -HOODED : -OPEN, OPEN);
  const socket = between(width + SOCKET.beside, -SOCKET.above, SOCKET.below);
  fill(context, socket, background);
  stroke(context, socket, background, 10);
  if (isLost)
    for (let fold = HOODED + 12; fold < SOCKET.above - 12; fold += 15)
      fill(context, between(width, -fold - 9, -fold), ink);
  else {
    const lashes = lashesOf(width, -OPEN - 10, -70, LASHES);
    stroke(context, lashes, background, 22);
    fill(context, lashes, ink);
  }
  stroke(context, opening, ink, isLost ? 16 : 24);
  fill(context, opening, ink);
  context.save();
  context.clip(opening);
  paintIris(context, inks, spin);
  if (isLost) fill(context, lashesOf(width, -HOODED, 46, DROOPING_LASHES), background);
  context.restore();
  stroke(context, opening, background, 9);
}
