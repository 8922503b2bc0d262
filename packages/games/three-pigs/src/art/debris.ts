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
