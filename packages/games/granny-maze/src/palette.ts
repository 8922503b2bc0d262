import type { Side } from '@pocket-arcade/core/granny-maze';
import {
  SILKSCREEN_FAMILY,
  channelsOf,
  colourOf,
  mixColours,
  type Palette,
  type Theme,
} from '@pocket-arcade/stage';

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
    ramp: '#141a40 #173a5a #1a5f6c #27877c #5cb89c #2b235c #453a88 #4c3f91 #524498',
    haze: '#4a3f9c',
    share: 0.28,
  },
  {
    ramp: '#15233a #1b4c50 #247a5e #45a562 #92d27c #553570 #8b5890 #976094 #9f6797',
    haze: '#8a4f8c',
    share: 0.14,
  },
  {
    ramp: '#16302f #205a40 #35894a #69b64c #b4e06c #96545e #da976c #e6a470 #ebad77',
    haze: LANTERN,
    share: 0,
  },
  {
    ramp: '#1f3c2c #32703a #56a140 #93cd4e #e2f088 #b86e56 #efb974 #f8c880 #fcd18c',
    haze: LANTERN,
    share: 0.12,
  },
] as const;

export const LIGHT = { dark: 0, moon: 2, brightest: 5 } as const;

/** The garden's palette at each step of light. In the dark every ink is clear, and the mist shows. */
const GARDEN_BY_LIGHT: readonly Palette[] = [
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
export const MIST: Palette = { 1: '#1d1440', 2: '#211646', 3: '#25194d', 4: '#2b1d57' };

/** Turns a palette's purples towards steel blue, by a share from 0 to 1. */
function chilled(palette: Palette, share: number): Palette {
  return Object.fromEntries(
    Object.entries(palette).map(([ink, colour]) => {
      const [red = 0, green = 0, blue = 0] = channelsOf(colour);
      const cold = colourOf([0.4 * red, 1.15 * green, 0.92 * blue]);
      return [ink, red > green && blue > 0.9 * red ? mixColours(colour, cold, share) : colour];
    }),
  );
}

const CHILL_STEPS = 4;
const nights: NightColours[] = [];

export interface NightColours {
  palettes: readonly Palette[];
  mist: Palette;
}

/** The Bear's night turns blue as the views part, so that the two never read as one maze. */
export function nightColours(chill: number): NightColours {
  const step = Math.round(chill * CHILL_STEPS);
  return (nights[step] ??= {
    palettes: GARDEN_BY_LIGHT.map((palette) => chilled(palette, step / CHILL_STEPS)),
    mist: chilled(MIST, step / CHILL_STEPS),
  });
}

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

/** The cover and the endings: the figures' inks, then leaves and path from the dark to the lamp. */
export const COVER: Palette = {
  ...FIGURE,
  S: '#eea98c',
  q: '#d9688c',
  0: '#10142f',
  1: '#152446',
  2: '#173a5a',
  3: '#1a5563',
  4: '#227462',
  5: '#35894a',
  6: '#69b64c',
  7: '#a3d65a',
  8: '#e2f088',
  A: '#231c50',
  C: '#32286a',
  D: '#573a80',
  E: '#8b5488',
  F: '#c47c78',
  H: '#e6a470',
  I: '#f8c880',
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
  M: '#f0dfc0',
  b: '#353370',
  c: '#585a9c',
  r: '#562a63',
  R: '#8a447c',
  f: '#e0384f',
  y: LANTERN,
};

export const CONFETTI = ['#ffd84f', '#ff9db0', '#7cc4f5', '#a3d65a'] as const;
/** The banner behind an ending's heading. */
export const RIBBON = '#96244a';
