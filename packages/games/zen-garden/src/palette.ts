import { SILKSCREEN_FAMILY, type Material, type Theme } from '@pocket-arcade/stage';

export const THEME: Theme = {
  background: '#242c2e',
  ink: '#f4ead0',
  accent: '#f4aec0',
  font: SILKSCREEN_FAMILY,
};

/** For buttons and panels, to match the art. */
export const TRIM = {
  dark: '#2b1e27',
  gleam: '#ffffff80',
  shade: '#2b1e2740',
  paper: '#f6edd4',
  gold: '#f3c95a',
  bark: '#6a4532',
  lacquer: '#a02c34',
  brocade: '#28305c',
} as const;

// The legend. Each character in a grid is an ink, and is named here. `MATERIALS` gives the colours.

export const LEAF = { deep: 'a', dark: 'b', mid: 'c', light: 'd', bright: 'e' } as const;
export const SAND = { dark: 'f', mid: 'g', light: 'h', bright: 'i' } as const;
export const STONE = { deep: 'j', dark: 'k', mid: 'l', light: 'm', bright: 'n' } as const;
/** Its deepest ink outlines most things. */
export const WOOD = { deep: 'o', dark: 'p', mid: 'q', light: 'r', bright: 's' } as const;
export const BLOSSOM = { dark: 'A', mid: 'B', light: 'C', bright: 'D' } as const;
export const RED = { dark: 'E', mid: 'F', light: 'G', bright: 'H' } as const;
export const VIOLET = { dark: 'I', mid: 'J', light: 'K', bright: 'L' } as const;
export const BLUE = { dark: '<', mid: '=', light: '>' } as const;
export const GOLD = { dark: 'N', mid: 'O', light: 'P' } as const;
export const WATER = { dark: 'Q', mid: 'R', light: 'S', bright: 'V' } as const;
/** What the can pours. Its colours are in `GLOW`. */
export const SPRAY = { dark: '{', light: '}' } as const;

/** Single inks, and ramps from dark to light that are only used whole. */
export const INK = {
  /** The faint furrows around the planters. */
  rake: 'Z',
  white: 'W',
  shadow: '_',
  peak: 'tu',
  snow: 'TU',
  ridge: 'vw',
  forest: 'xyz',
  /** The walls indoors. */
  cloth: '+-',
  gilt: '(|)^',
  shadedGilt: '[:];',
  /** The colours of these come from the hour. */
  sky: '01234567',
  cloud: '89',
  flame: 'XY',
  star: '*',
  halo: '~',
  orb: '@',
  firefly: '!',
} as const;

/** Each material in plain daylight, and how much of the horizon's colour the distance adds to it. */
export const MATERIALS: readonly (readonly [inks: Material | string, colours: string, haze?: number])[] = [
  [LEAF, '#1d3a38 #2c5c46 #47824f #7aad57 #bcd878'],
  [SAND, '#b09c8a #d0bd9f #e6d8b8 #f6edd4'],
  [INK.rake, '#dac9a9'],
  [STONE, '#2f3446 #4b5368 #727a8b #9fa3a9 #d0cec2'],
  [WOOD, '#2b1e27 #4d322f #774d38 #a27148 #cfa06a'],
  [BLOSSOM, '#a34c78 #dc7c9e #f5afc2 #ffe4e8'],
  [RED, '#741f3a #bc363c #e8643c #fba559'],
  [VIOLET, '#47307a #7552b8 #a683e0 #dac4f7'],
  [BLUE, '#262f7a #3e5cc8 #86a8f4'],
  [GOLD, '#c67c28 #f3b935 #ffe98a'],
  [WATER, '#25516c #35798c #5aa8ac #b4e4de'],
  [INK.cloth, '#1b2142 #262e58'],
  [INK.gilt, '#dfae52 #ecc468 #f3d37e #f8e29a'],
  [INK.shadedGilt, '#c08a3c #d2a24e #ddb360 #e6c478'],
  [INK.white, '#fffaf0'],
  [INK.shadow, '#2a244838'],
  [INK.peak, '#4a5c9c #6a80b8', 0.38],
  [INK.snow, '#b4bfe8 #ffffff', 0.15],
  [INK.ridge, '#3d6a86 #58879a', 0.36],
  [INK.forest, '#2a5558 #3a6d60 #55886a', 0.16],
];

export interface Daylight {
  hour: number;
  /** The zenith, the middle of the sky and the horizon. */
  sky: string;
  /** The shaded and the lit side of a cloud. */
  cloud: string;
  /** What multiplies the darkest colours, and what the lightest. */
  tint: string;
  /** From 0 to 1: how far the stars are out and the lanterns lit. */
  dark: number;
}

export const NIGHT: Daylight = {
  hour: 0,
  sky: '#0b1030 #1c2862 #4658a0',
  cloud: '#27336c #3d4c8a',
  tint: '#7880cc #5c6eb0',
  dark: 1,
};
const DAY = { sky: '#5aa5dc #98d0ea #e2f2e6', cloud: '#cfe4f2 #ffffff', tint: '#ffffff #ffffff', dark: 0 };

/** Between two of these hours the light is a mix of both. */
export const DAYLIGHTS: readonly Daylight[] = [
  NIGHT,
  { ...NIGHT, hour: 4.5 },
  { hour: 6, sky: '#5c6cb4 #d8a0bc #ffdcae', cloud: '#c48cb0 #ffe0cc', tint: '#c4c0f0 #fce0dc', dark: 0.2 },
  { ...DAY, hour: 8 },
  { ...DAY, hour: 16 },
  { hour: 17.5, sky: '#6c94cc #f0c8a8 #ffe6a0', cloud: '#e8b0a0 #fff2d0', tint: '#e4d4e4 #ffe8bc', dark: 0 },
  {
    hour: 18.75,
    sky: '#4a3f8c #d86c88 #ffbc70',
    cloud: '#a85484 #ffb48c',
    tint: '#c0a8e4 #fcc8ac',
    dark: 0.4,
  },
  {
    hour: 19.75,
    sky: '#1c1e54 #4c3c84 #b8688c',
    cloud: '#443470 #84548c',
    tint: '#948cdc #9890c8',
    dark: 0.85,
  },
  { ...NIGHT, hour: 20.75 },
  { ...NIGHT, hour: 24 },
];

export const LAMP = { tint: '#fce8f0 #ffe6c0', flame: '#ff9c3c #fff0b0', unlit: '#2f3446 #4b5368' } as const;
export const GLOW = {
  clear: '#fff6d800',
  star: '#fff6d8',
  halo: '#fff6d826',
  firefly: '#e4ff8a',
  spray: '#3f8fd8 #b8ecff',
} as const;
