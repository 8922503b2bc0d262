import type { Area, Colour } from '@pocket-arcade/core';
import { channelsOf, colourOf, mixColours, paletteOf, rampOf, type Palette } from '@pocket-arcade/stage';

const NIGHT = '#1a1c2c';
const CREAM = '#fff6e0';
const AMBER = '#ffcf5c';

/** For words that lie on the picture, which no theme changes. */
export const LETTERING: Record<'light' | 'gold' | 'shadow' | 'shade' | 'veil' | 'sky', string> = {
  light: CREAM,
  gold: AMBER,
  shadow: NIGHT,
  shade: '#0b0c1640',
  veil: '#26255080',
  sky: '#262550',
};

/** For whatever is written on: a book, a map or a conversation. */
export const PAPER = {
  light: '#fbeecb',
  mid: '#ecd7a4',
  dark: '#c99258',
  wood: '#8f5a3c',
  ink: '#3c2430',
  red: '#b02a44',
  grey: '#d8d4d0',
  mourning: '#45465f',
  /** Neither a black logo nor a white one is lost on it. */
  mat: '#999999',
} as const;

// The legend. Each character in a grid is an ink, and is named here above the palette that colours it.
// Figures and land share the first few. Beyond those a character means one thing in each.

export const INK = { outline: 'k', white: 'w', shadow: 'z', glow: 'L' } as const;
export const RED = { dark: 'R', mid: 'r', light: 'P' } as const;
export const GOLD = { dark: 'Y', mid: 'y', light: 'l' } as const;
export const WOOD = { dark: 'm', mid: 'n', light: 'o' } as const;

const COMMON = paletteOf(
  [INK.outline, NIGHT],
  [INK.white, CREAM],
  [INK.shadow, '#14183a48'],
  [RED, '#8f2444 #d63c4f #ff7a6b'],
  [GOLD, `#d98a3d ${AMBER} #fff0b0`],
);

// The figures' inks.

/** Only `ghostly` colours the halo. */
export const FIGURE = { eye: 'e', offWhite: 'W', halo: 'O' } as const;
export const SKIN = { dark: 'H', mid: 'h' } as const;
export const STEEL = { dark: 's', mid: 't', light: 'u' } as const;
export const GREEN = { dark: 'G', mid: 'g', light: 'j' } as const;
export const BLUE = { dark: 'B', mid: 'b', light: 'c' } as const;
export const VIOLET = { deep: 'D', dark: 'V', mid: 'v', light: 'x' } as const;
export const PINK = { dark: 'F', mid: 'f' } as const;
/** In a key, a door or a lantern, these stand for the inks of its colour. */
export const STAND_IN = { dark: '1', mid: '2', light: '3' } as const;

/** For whatever moves or can be picked up. */
export const FIGURES: Palette = {
  ...COMMON,
  ...paletteOf(
    [FIGURE.eye, NIGHT],
    [FIGURE.offWhite, '#d9c8c4'],
    [SKIN, '#e59a78 #ffd6ac'],
    [WOOD, '#54343a #8f5a3c #c99258'],
    [STEEL, '#566086 #94a3c2 #d9e4f2'],
    [GREEN, '#24694f #4fb060 #b5e67e'],
    [BLUE, '#2d4a9e #4a8fe6 #a8e4ff'],
    [VIOLET, '#2c2547 #50407f #8268c4 #bda6f0'],
    [PINK, '#d0609a #ffa8c0'],
  ),
};

export type Tones = Record<keyof typeof STAND_IN, string>;

/** The inks of a key and of its door. */
export const LOCK_INKS: Record<Colour, Tones> = {
  blue: BLUE,
  red: RED,
  green: { dark: GREEN.mid, mid: GREEN.light, light: INK.white },
  yellow: GOLD,
};

// The land's inks.

export const LAND = { blossom: 'f', darkness: 'x', sunlight: 'O' } as const;
export const GROUND = { deep: '1', dark: '2', mid: '3', light: '4' } as const;
export const LEAVES = { deep: 'a', dark: 'b', mid: 'c', light: 'd', bright: 'e' } as const;
export const AUTUMN = { dark: '(', mid: ')', light: '[', bright: ']' } as const;
export const BLOOMING = { dark: '{', mid: '}', light: '<', bright: '>' } as const;
export const WATER = { dark: '5', mid: '6', light: '7', foam: '8' } as const;
export const DIRT = { dark: 'g', mid: 'h', light: 'i' } as const;
/** For whatever is pale and dry: thatch, cut wood and wax. */
export const SAND = { dark: 'p', mid: 'q', light: 'Q' } as const;
export const STONE = { deep: 's', dark: 't', mid: 'u', light: 'v' } as const;
export const BLUE_BRICK = { mortar: 'A', dark: 'B', mid: 'C', light: 'D' } as const;
export const RED_BRICK = { mortar: 'E', dark: 'F', mid: 'G', light: 'H' } as const;
export const CARPET = { dark: 'I', mid: 'J', light: 'K' } as const;

const MEADOW: Palette = {
  ...COMMON,
  ...paletteOf(
    [INK.glow, '#ffc46b16'],
    [LAND.blossom, '#f09ab8'],
    [LAND.darkness, '#0b0c16'],
    [GROUND, '#2a624c #3c7c52 #478a56 #74ac60'],
    [DIRT, '#684842 #9c7450 #b28a5e'],
    [LEAVES, '#162a3c #1c4648 #28664e #4a9050 #a4c464'],
    [AUTUMN, '#5c3448 #94503f #c87a44 #f0b464'],
    [BLOOMING, '#45386f #74487f #b0648a #eea0a4'],
    [WATER, '#33649c #4184b8 #6cb4d6 #d4f2ee'],
    [SAND, '#b99a68 #dcc38c #e8d6a0'],
    [STONE, '#45465f #6f6f85 #9c99a3 #cbc6bd'],
    [WOOD, '#54343a #8f5f43 #c99a62'],
    [BLUE_BRICK, '#1f2340 #323b63 #4b5c8c #7489b5'],
    [RED_BRICK, '#38222f #5c3540 #915247 #bd8062'],
    [CARPET, '#482a58 #673a70 #7d4a80'],
  ),
};

const LANDS: Record<Area, Palette> = {
  meadow: MEADOW,
  marsh: {
    ...MEADOW,
    ...paletteOf(
      [LAND.blossom, '#8c80b8'],
      [GROUND, '#2b4a4c #385b57 #3d625b #527a68'],
      [DIRT, '#3c3844 #71685f #857a6a'],
      [LEAVES, '#141d2e #1b3040 #23424c #35645f #62947c'],
      [WATER, '#1c2c4c #243c5c #3a6178 #7fb0b0'],
      [SAND, '#6c6658 #8c8468 #9d9575'],
      [STONE, '#33364f #525870 #7c8496 #a9b3b8'],
      [WOOD, '#382a3a #6b5048 #9c7c5c'],
    ),
  },
  keep: {
    ...MEADOW,
    ...paletteOf(
      [GROUND, '#434058 #534f68 #59556d #666278'],
      [DIRT, '#5c5460 #776d6e #807674'],
      [CARPET, '#1d4350 #27606a #34777a'],
      [SAND, '#7d7073 #a09284 #b0a290'],
      [STONE, '#3b3c58 #686c8a #a0a4b8 #d8d8dc'],
    ),
  },
  house: {
    ...MEADOW,
    ...paletteOf(
      [LAND.sunlight, '#fff0b050'],
      [GROUND, '#74483a #96623f #a06c44 #b07c4e'],
      [WOOD, '#38222f #684034 #dbaa6c'],
      [CARPET, '#5c2440 #8c3446 #a84c50'],
    ),
  },
};

export function isIndoors(area: Area): boolean {
  return area === 'keep' || area === 'house';
}

export const SKY = { zenith: 'S', high: 'T', mid: 'U', low: 'V', warm: 'W', horizon: 'X' } as const;
export const HILLS = { far: 'M', near: 'N' } as const;

/** For the start and the endings, which have a sky. */
export const DUSK: Palette = {
  ...MEADOW,
  ...paletteOf(
    [SKY, '#262550 #45386f #7d4f8a #c9708a #f5a078 #ffd896'],
    [HILLS, '#54457c #394a68'],
    [DIRT, '#4a5850 #666358 #6d685b'],
    [LEAVES, '#152e38 #1b3f40 #224d47 #2a5c4e #3a7259'],
    [GROUND, '#244a48 #2c5a4e #336652 #4c805a'],
    // These scenes are one sprite, where nothing shows through a shadow.
    [INK.shadow, '#244a48'],
  ),
};

export const SHADE = { faint: '1', thin: '2', thick: '3', deep: '4' } as const;

/** For the edges of the scene. */
export const GLOOM: Palette = paletteOf([SHADE, '#1111111c #11111138 #11111158 #11111198']);
/** Lies over the neighbours of a small room. */
export const SURROUND = '#111111c8';

const tinted = new Map<string, Palette>();

/** An area's inks, with the ground in a level's own colour if it gives one. */
export function landOf(area: Area, background: string | null): Palette {
  if (!background) return LANDS[area];
  const palette = tinted.get(area + background) ?? {
    ...LANDS[area],
    [GROUND.deep]: mixColours(background, NIGHT, 0.3),
    [GROUND.dark]: mixColours(background, NIGHT, 0.08),
    [GROUND.mid]: background,
    [GROUND.light]: mixColours(background, CREAM, 0.25),
  };
  tinted.set(area + background, palette);
  return palette;
}

/** Shares of red, green and blue. */
type Tint = readonly [number, number, number];

function greyOf(colour: string, tint: Tint): string {
  const [red = 0, green = 0, blue = 0, opacity = 0] = channelsOf(colour);
  const light = 0.3 * red + 0.59 * green + 0.11 * blue;
  return colourOf([...tint.map((share) => Math.min(share * light, 255)), opacity]);
}

export function recolour(palette: Palette, change: (colour: string, ink: string) => string): Palette {
  return Object.fromEntries(Object.entries(palette).map(([ink, colour]) => [ink, change(colour, ink)]));
}

const flashes = new WeakMap<Palette, Palette>();

/** A struck figure, for a few ticks. */
export function flash(palette: Palette): Palette {
  const struck =
    flashes.get(palette) ??
    recolour(palette, (colour, ink) =>
      (INK.outline + FIGURE.eye + INK.shadow).includes(ink) ? colour : CREAM,
    );
  flashes.set(palette, struck);
  return struck;
}

const fadings = new WeakMap<Palette, Map<number, Palette>>();
/** Enough for now and for the black and white. Older ones go, and their pictures with them. */
const FADINGS_KEPT = 4;

/** The land is left in this once its colour is gone, so that ghosts shine against it. */
const MOONLIGHT: Tint = [0.6, 0.75, 1.04];
const NO_TINT: Tint = [1, 1, 1];
const FLAME_INKS = rampOf(GOLD) + INK.glow;

/** A palette with a share of its colour gone. Red is spared until all is gone. */
export function drained(palette: Palette, share: number): Palette {
  if (share === 0) return palette;
  const known = fadings.get(palette) ?? new Map<number, Palette>();
  const kept = known.get(share);
  if (kept) return kept;
  if (known.size >= FADINGS_KEPT) known.clear();
  const isLand = GROUND.mid in palette;
  const faded = recolour(palette, (colour, ink) => {
    if (rampOf(RED).includes(ink) && share < 1) return colour;
    const dims = isLand && share < 1 && !FLAME_INKS.includes(ink);
    return mixColours(colour, greyOf(colour, dims ? MOONLIGHT : NO_TINT), share);
  });
  fadings.set(palette, known.set(share, faded));
  return faded;
}

/** For what the draining spares, and only the second of black and white reaches. */
export function shocked(palette: Palette, drain: number): Palette {
  return drained(palette, Math.floor(drain));
}
