import type { Area, Colour } from '@pocket-arcade/core';
import {
  SILKSCREEN_FAMILY,
  channelsOf,
  colourOf,
  mixColours,
  type Palette,
  type Theme,
} from '@pocket-arcade/stage';

const INK = '#1a1c2c';
const CREAM = '#fff6e0';
const GOLD = '#ffcf5c';
const SHADOW = '#14183a48';
const REDS = { R: '#8f2444', r: '#d63c4f', P: '#ff7a6b' };

/** For words that lie on the picture, which no theme changes. */
export const LETTERING: Record<'light' | 'gold' | 'shadow', string> = {
  light: CREAM,
  gold: GOLD,
  shadow: INK,
};

export const THEME: Theme = { background: INK, ink: CREAM, accent: GOLD, font: SILKSCREEN_FAMILY };

/** Gives each ink of a run its colour, from dark to light. */
function ramp(inks: string, colours: string): Palette {
  return Object.fromEntries(colours.split(' ').map((colour, index) => [inks.charAt(index), `#${colour}`]));
}

const COMMON: Palette = { k: INK, w: CREAM, z: SHADOW, ...REDS, ...ramp('Yyl', 'd98a3d ffcf5c fff0b0') };

/** For whatever moves or can be picked up. */
export const FIGURES: Palette = {
  ...COMMON,
  e: INK,
  W: '#d9c8c4',
  ...ramp('Hh', 'e59a78 ffd6ac'),
  ...ramp('mno', '54343a 8f5a3c c99258'),
  ...ramp('stu', '566086 94a3c2 d9e4f2'),
  ...ramp('Ggj', '24694f 4fb060 b5e67e'),
  ...ramp('Bbc', '2d4a9e 4a8fe6 a8e4ff'),
  ...ramp('DVvx', '2c2547 50407f 8268c4 bda6f0'),
  ...ramp('Ff', 'd0609a ffa8c0'),
};

/** A key's or a door's dark, middle and light inks. */
export const LOCK_INKS: Record<Colour, string> = { blue: 'Bbc', red: 'RrP', green: 'gjw', yellow: 'Yyl' };

const MEADOW: Palette = {
  ...COMMON,
  ...ramp('1234', '4d8250 6c9e55 79a85a 9cc46a'), // Ground.
  ...ramp('abcde', '1b3038 27503f 38724a 58994e 93c464'), // Leaves.
  ...ramp('5678', '33649c 4184b8 6cb4d6 d4f2ee'), // Water.
  ...ramp('pqQ', 'b99a68 dcc38c e8d6a0'), // Path.
  ...ramp('stuv', '45465f 6f6f85 9c99a3 cbc6bd'), // Stone.
  ...ramp('mno', '54343a 8f5f43 c99a62'), // Wood.
  ...ramp('ABCD', '1f2340 323b63 4b5c8c 7489b5'), // Blue brick.
  ...ramp('EFGH', '38222f 5c3540 915247 bd8062'), // Red brick.
  ...ramp('IJK', '482a58 673a70 7d4a80'), // Carpet.
  f: '#ffb8cc',
  x: '#0b0c16',
  L: '#ffc46b16', // Torchlight.
};

const LANDS: Record<Area, Palette> = {
  meadow: MEADOW,
  marsh: {
    ...MEADOW,
    ...ramp('1234', '35564f 4c7060 567b66 769a74'),
    ...ramp('abcde', '141d2e 1f3645 2b5257 40736a 6fa084'),
    ...ramp('5678', '1c2c4c 243c5c 3a6178 7fb0b0'),
    ...ramp('pqQ', '6c6658 8c8468 9d9575'),
    ...ramp('stuv', '33364f 525870 7c8496 a9b3b8'),
    ...ramp('mno', '382a3a 6b5048 9c7c5c'),
    f: '#c4a8f0',
  },
  keep: {
    ...MEADOW,
    ...ramp('1234', '56526a 6d687c 757083 858090'),
    ...ramp('IJK', '1d4350 27606a 34777a'),
    ...ramp('pqQ', '7d7073 a09284 b0a290'),
    ...ramp('stuv', '3b3c58 686c8a a0a4b8 d8d8dc'),
  },
};

/** For the start and the endings, which have a sky. */
export const DUSK: Palette = {
  ...MEADOW,
  ...ramp('STUVWX', '262550 45386f 7d4f8a c9708a f5a078 ffd896'),
  z: '#3f6c4c', // These scenes are one sprite, where nothing shows through a shadow.
  ...ramp('MN', '54457c 394a68'), // Far and near hills.
  ...ramp('1234', '3f6c4c 588a52 659656 8cb463'),
};

/** Ever deeper shade, for the edges of the scene. */
export const GLOOM = {
  1: '#1111111c',
  2: '#1111113c',
  3: '#11111164',
  4: '#11111198',
  surround: '#111111c8',
} as const;

export const BOXES = { tile: '#ffffff90', actor: '#ff40ff' } as const;

const tinted = new Map<string, Palette>();

/** An area's inks, with the ground in a level's own colour if it gives one. */
export function landOf(area: Area, background: string | null): Palette {
  if (!background) return LANDS[area];
  const palette = tinted.get(area + background) ?? {
    ...LANDS[area],
    1: mixColours(background, INK, 0.3),
    2: mixColours(background, INK, 0.08),
    3: background,
    4: mixColours(background, CREAM, 0.25),
  };
  tinted.set(area + background, palette);
  return palette;
}

function greyOf(colour: string, brightness: number): string {
  const [red = 0, green = 0, blue = 0, opacity = 0] = channelsOf(colour);
  const light = brightness * (0.3 * red + 0.59 * green + 0.11 * blue);
  return colourOf([light, light, light, opacity]);
}

function recolour(palette: Palette, change: (colour: string, ink: string) => string): Palette {
  return Object.fromEntries(Object.entries(palette).map(([ink, colour]) => [ink, change(colour, ink)]));
}

/** A struck figure, for a few ticks. */
export const FLASH: Palette = recolour(FIGURES, (colour, ink) => ('kez'.includes(ink) ? colour : CREAM));

/** The dead keep a little of the colour that the world loses, so that each can be told from the next. */
export const GHOSTS: Palette = {
  ...recolour(FIGURES, (colour) => mixColours(colour, '#c4f0ffe8', 0.5)),
  e: '#232a66',
  k: '#2c3a86',
  O: GOLD, // The halo.
  L: '#8fd8ff22', // The glow.
};

const fadings = new WeakMap<Palette, Map<number, Palette>>();
/** Enough for now and for the black and white. Older ones go, and their pictures with them. */
const FADINGS_KEPT = 4;

/** The share of its light that the land has lost once its colour is gone, so that ghosts shine against it. */
const NIGHTFALL = 0.36;
const [GRASS_INK, FLAME_INKS] = ['3', 'YylL'];

/** A palette with a share of its colour gone. Red is spared until all is gone. */
export function drained(palette: Palette, share: number): Palette {
  if (share === 0) return palette;
  const known = fadings.get(palette) ?? new Map<number, Palette>();
  const kept = known.get(share);
  if (kept) return kept;
  if (known.size >= FADINGS_KEPT) known.clear();
  const isLand = GRASS_INK in palette;
  const faded = recolour(palette, (colour, ink) => {
    if (ink in REDS && share < 1) return colour;
    const dims = isLand && share < 1 && !FLAME_INKS.includes(ink);
    return mixColours(colour, greyOf(colour, dims ? 1 - NIGHTFALL : 1), share);
  });
  fadings.set(palette, known.set(share, faded));
  return faded;
}

/** For what the draining spares, and only the second of black and white reaches. */
export function shocked(palette: Palette, drain: number): Palette {
  return drained(palette, Math.floor(drain));
}
