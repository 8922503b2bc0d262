import type { Material } from '@pocket-arcade/core/three-pigs';
import type { Particle, Pen } from '@pocket-arcade/stage';
import { COLOUR, PAINT } from '../palette.ts';
import { APPLE_LEAF } from './apple.ts';
import { flat } from './ink.ts';

export type Debris = Material | 'leaf' | 'dust' | 'star' | 'pulp';

export const SHAPES: Record<Debris, readonly [colour: string, path: string]> = {
  straw: [COLOUR.butter, 'M-12 1Q0-8 12-1Q0-1-11 4Z'],
  sticks: [PAINT.wood[0], 'M-12-2H0L6-8 8-6 4-2H12L10 2H-11Z'],
  brick: [PAINT.brick[0], 'M-7-4L5-6 8 1 2 6-6 4Z'],
  leaf: [PAINT.leaves[0], APPLE_LEAF],
  dust: [COLOUR.white, 'M-6 3a4 4 0 0 1 1-7a5 5 0 0 1 9 0a4 4 0 0 1 1 7a7 5 0 0 1-11 0Z'],
  star: [COLOUR.butter, 'M0-7L2-2 7 0 2 2 0 7-2 2-7 0-2-2Z'],
  pulp: [PAINT.apple[0], 'M-6 0a6 6 0 0 0 12 0Z'],
};

export function paintDebris(pen: Pen, { x, y, look, life, variety }: Particle<Debris>): void {
  const [colour, path] = SHAPES[look];
  const scale = (0.7 + 0.6 * variety) * Math.min(1, 3 * life);
  const angle = variety * 20 + life * (variety - 0.5) * 14;
  pen.at({ x, y, scale, angle }, () =>
    flat(pen, colour, path, look === 'dust' || look === 'straw' ? 0.6 : 1.2),
  );
}

const GUST =
  // Up the left side
  'M-24 112Q-24 74-40 54' +
  // The billows at the front
  'C-66 50-62 14-38 14C-36-8-10-12 0-2C14-16 42-6 40 14C66 16 64 52 40 54' +
  // The three tails
  'Q24 74 24 108Q16 88 13 72Q4 98 1 128Q-3 96-12 72Q-18 90-24 112Z';
const CURLS =
  // Left
  'M-22 60Q-26 46-38 42C-50 36-42 22-33 27q5 5-1 8' +
  // Middle
  'M0 66V30C0 6 26 8 24 22q-3 10-11 4' +
  // Right
  'M20 62Q24 46 38 43C50 40 46 27 38 30' +
  // A streak
  'M-12 44Q-12 20-22 12';

/** A gust that blows upwards, with its front at the origin. */
export function paintGust(pen: Pen): void {
  pen.faint(0.88, () => flat(pen, COLOUR.white, GUST, 2));
  pen.line(COLOUR.wind, 2.6, CURLS);
}
