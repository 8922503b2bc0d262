import type { Side } from '@pocket-arcade/core/granny-maze';
import { SILKSCREEN_FAMILY, mixColours, type Palette, type Theme } from '@pocket-arcade/stage';

export const NIGHT = '#0d1021';
export const LEAF = '#8fb573';
const LANTERN = '#ffd27a';

export const THEME: Theme = { background: NIGHT, ink: '#fff3d9', accent: LANTERN, font: SILKSCREEN_FAMILY };

/** The garden's inks by day, as the editor shows them. */
export const GARDEN: Palette = {
  // Leaves, from the deepest shade up.
  a: '#10262b',
  b: '#1d4540',
  c: '#2f6b4f',
  d: '#549150',
  e: LEAF,
  // Paving.
  m: '#5a4d55',
  n: '#8d7663',
  o: '#a48c6e',
  p: '#b49d79',
  // Roses.
  q: '#a02c50',
  r: '#e85d7a',
  s: '#ffc2c9',
  // Yellow roses.
  x: '#d9802b',
  y: '#ffcf4f',
  z: '#fff6c2',
  // The fountain's stone and water. The ripples' inks take turns, which makes the water run.
  t: '#5c5f7e',
  u: '#a3a3b5',
  v: '#e4ded5',
  w: '#2f6fa3',
  1: '#3f8fc0',
  2: '#5fb4d9',
  3: '#d8f6ff',
};
export const RIPPLE_INKS = ['1', '2', '3'] as const;

/** The inks that each step of light gives colours of its own: the leaves, and then the paving. */
const RAMPED_INKS = 'abcdemnop';

/** From the edge of the dark to the lantern's glow. Every other ink fades into `haze` by `share`. */
const LIGHT_STEPS = [
  {
    ramp: '#19153d #1b1d4c #1e2a5a #233a68 #2b4c76 #1d1744 #261e54 #2b225c #302664',
    haze: '#221b50',
    share: 0.72,
  },
  {
    ramp: '#141a40 #173a5a #1a5f6c #27877c #5cb89c #2b235c #40357f #4c3f91 #57499d',
    haze: '#4a3f9c',
    share: 0.28,
  },
  {
    ramp: '#15233a #1b4c50 #247a5e #45a562 #92d27c #553570 #82508c #976094 #a86e9a',
    haze: '#8a4f8c',
    share: 0.14,
  },
  {
    ramp: '#16302f #205a40 #35894a #69b64c #b4e06c #96545e #cf8868 #e6a470 #f0b67e',
    haze: LANTERN,
    share: 0,
  },
  {
    ramp: '#1f3c2c #32703a #56a140 #93cd4e #e2f088 #b86e56 #e8ac6c #f8c880 #ffdb98',
    haze: LANTERN,
    share: 0.12,
  },
] as const;

export const LIGHT = { dark: 0, moon: 2, brightest: 5 } as const;

/** The garden's palette at each step of light. In the dark every ink is clear, and the mist shows. */
export const GARDEN_BY_LIGHT: readonly Palette[] = [
  {},
  ...LIGHT_STEPS.map(({ ramp, haze, share }) =>
    Object.fromEntries(
      Object.entries(GARDEN).map(([ink, colour]) => [
        ink,
        ramp.split(' ')[RAMPED_INKS.indexOf(ink)] ?? mixColours(colour, haze, share),
      ]),
    ),
  ),
];

/** The mist that hides the rest of the maze, from its hollows up. */
export const MIST: Palette = { 1: '#181440', 2: '#1e1849', 3: '#251d55', 4: '#30256a' };
export const FIREFLY = { core: '#f6ffb0', halo: '#c8f06459' } as const;

/** The frame round each player's view. */
export const SIDE_COLOURS: Record<Side, string> = { kitty: '#ff9db0', bear: '#7cc4f5' };

/** The figures, what they carry, and the signs that float over them. */
export const FIGURE: Palette = {
  k: '#1f1428',
  K: '#1f142859',
  w: '#fffaf0',
  W: '#d5c8d8',
  o: '#f5a04a',
  p: '#ff9db0',
  r: '#e0384f',
  R: '#96244a',
  y: '#ffd84f',
  Y: '#d9902b',
  l: '#fff6c2',
  b: '#8a5230',
  B: '#5e3429',
  c: '#b0733e',
  t: '#ecc48f',
  s: '#ffd3b0',
  g: '#eceaf5',
  G: '#aaa6c9',
  v: '#a874d6',
  V: '#6b4499',
  n: '#5aa9e6',
  N: '#35639e',
};

export const PAW_PRINTS: Record<Side, Palette> = {
  kitty: { x: '#fffaf099' },
  bear: { x: '#3a1f2a80' },
};

/** The sky from its top down, then the castle against it. */
export const SKY: Palette = {
  1: '#131138',
  2: '#1e1a4e',
  3: '#2f276c',
  4: '#4c378a',
  5: '#7a4c9c',
  s: '#8f93cf',
  m: '#fff3d9',
  M: '#e3cfb0',
  a: '#151735',
  b: '#2a2c56',
  c: '#454a80',
  d: '#6f76ad',
  r: '#3b1f4a',
  R: '#70376b',
  f: '#e0384f',
  y: LANTERN,
  t: '#12203a',
};

export const CONFETTI = ['#ffd84f', '#ff9db0', '#e0384f', '#5aa9e6', '#8fd673', '#a874d6'] as const;
