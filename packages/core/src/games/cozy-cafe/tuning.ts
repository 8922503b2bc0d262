import type { Size } from '../../index.ts';
import type { LatteArt, Scene, Stamp, Step } from './types.ts';

export const SIZE: Size = { width: 960, height: 600 };

/** No target is narrower or lower than this, which is 44 px on a phone that is 360 px wide. */
export const FINGER = 118;

export const SCENES: readonly Scene[] = [
  'street',
  'room',
  'boombox',
  'books',
  'gallery',
  'coffee',
  'tree',
  'menu',
  'keepsake',
];
export const STAMPS: readonly Stamp[] = ['coffee', 'boombox', 'books', 'gallery', 'cat', 'tree'];
export const STEPS: readonly Step[] = ['grind', 'brew', 'pour', 'serve'];
export const LATTE_ARTS: readonly LatteArt[] = ['heart', 'fern', 'cat'];

/** How much the cafe has of its own, for when a host brings none. */
export const HOUSE = { tracks: 5, quotes: 16, pictures: 3 } as const;

export const TICKS = { swing: 32, purr: 130, growth: 210 } as const;
export const STEP_TICKS: Record<Step, number> = { grind: 90, brew: 140, pour: 120, serve: 190 };
