import type { Side } from '@pocket-arcade/core/granny-maze';
import {
  SILKSCREEN_FAMILY,
  channelsOf,
  colourOf,
  mixColours,
  once,
  paletteOf,
  type Palette,
  type Theme,
} from '@pocket-arcade/stage';

export const NIGHT = '#0d1021';
export const LEAF_GREEN = '#8fb573';
const LANTERN = '#ffd27a';
export const MOONLIGHT = '#2c4484';

export const THEME: Theme = { background: NIGHT, ink: '#fff3d9', accent: LANTERN, font: SILKSCREEN_FAMILY };

// The legend. Each character in a grid is an ink, and is named here above the palette that colours it.
// The garden, the figures and the sky each have inks of their own, so a character may be in all three.

export const LEAVES = { deep: 'a', dark: 'b', mid: 'c', light: 'd', bright: 'e' } as const;
export const PAVING = { shadow: 'm', joint: 'n', slab: 'o', paleSlab: 'p' } as const;
const ROSES = { dark: 'q', mid: 'r', light: 's' } as const;
export const STONE = { dark: 't', mid: 'u', light: 'v' } as const;
const LAVENDER = { dark: 'x', light: 'z' } as const;
export const WATER = 'w';
/** These take turns, which makes the water run. */
export const RIPPLE_INKS = ['1', '2', '3'] as const;

/** The garden by day, as the editor shows it. */
export const GARDEN: Palette = paletteOf(
  [LEAVES, `#10262b #1d4540 #2f6b4f #549150 ${LEAF_GREEN}`],
  [PAVING, '#5a4d55 #8d7663 #a48c6e #b49d79'],
  [ROSES, '#a02c50 #e85d7a #ffc2c9'],
  [STONE, '#2c3150 #4c5578 #707a9a'],
  [LAVENDER, '#7a58b8 #b49ae6'],
  [WATER, '#1e4470'],
  [RIPPLE_INKS.join(''), '#285684 #386e9e #6298c4'],
);

/** From the dark to the lantern's glow. Every other ink fades into `haze` by `share`. */
const LIGHT_KEYS = [
  ['#0f1836 #0f1836 #111c3c #132244 #132244', '#0f1836 #111c3c #111c3c #111c3c', '#111c3c', 1],
  ['#081026 #0c263c #124450 #185c5c #28786c', '#0b1230 #121b42 #16214c #1c2a58', '#1c2c5c', 0.45],
  ['#071424 #0d3038 #15564e #217a5c #44a274', '#0e153c #19245a #1f2c66 #2b3a7a', MOONLIGHT, 0.2],
  ['#0b1e28 #12403c #1f7048 #389852 #74c470', '#2a2050 #4c3a72 #5c447c #72568c', LANTERN, 0],
  ['#10282c #1a503c #30883f #62b446 #b0dc68', '#643c5c #ac6c70 #c47e74 #dc9a84', LANTERN, 0.04],
  ['#1f3c2c #2c6c38 #50a43a #93d446 #e2f088', '#b06c54 #eaaa74 #fcc688 #ffe2ac', LANTERN, 0.12],
] as const;
/** So many steps of light lead from each of those to the next. */
const STEPS_A_KEY = 3;

export const LIGHT = { dark: 0, remembered: 4, moon: 6, dusk: 9, brightest: 15 } as const;

function recoloured(palette: Palette, change: (colour: string, ink: string) => string): Palette {
  return Object.fromEntries(Object.entries(palette).map(([ink, colour]) => [ink, change(colour, ink)]));
}

/** The garden's palette at each step of light. In the dark every ink is clear, and the mist shows. */
const gardenByLight = once((): Palette[] => {
  const keys = LIGHT_KEYS.map(([leaves, paving, haze, share]): Palette => ({
    ...recoloured(GARDEN, (colour) => mixColours(colour, haze, share)),
    ...paletteOf([LEAVES, leaves], [PAVING, paving]),
  }));
  const steps = keys.flatMap((key, index) =>
    Array.from({ length: STEPS_A_KEY }, (_, step) =>
      recoloured(key, (colour, ink) =>
        mixColours(colour, keys[index + 1]?.[ink] ?? colour, step / STEPS_A_KEY),
      ),
    ),
  );
  return [{}, ...steps.slice(1, LIGHT.brightest + 1)];
});

export const PUFF = { hollow: '1', shade: '2', side: '3', top: '4' } as const;

/** The mist that hides the rest of the maze. */
export const MIST: Palette = paletteOf([PUFF, '#101a3a #121e40 #142246 #17284e']);

/** Turns a palette's blues towards violet, by a share from 0 to 1. */
function tinted(palette: Palette, share: number): Palette {
  return recoloured(palette, (colour) => {
    const [red = 0, green = 0, blue = 0] = channelsOf(colour);
    return blue > 1.5 * green ? mixColours(colour, colourOf([1.2 * green, red, blue]), share) : colour;
  });
}

const TINT_STEPS = 4;
const nights: NightColours[] = [];

export interface NightColours {
  palettes: readonly Palette[];
  mist: Palette;
}

/** Kitty's night turns violet as the views part, so that the two never read as one maze. */
export function nightColours(tint: number): NightColours {
  const step = Math.round(tint * TINT_STEPS);
  return (nights[step] ??= {
    palettes: gardenByLight().map((palette) => tinted(palette, step / TINT_STEPS)),
    mist: tinted(MIST, step / TINT_STEPS),
  });
}

export const DANGER = '#ff2e3e';

export const FIREFLY = { core: '#f6ffb0', halo: '#c8f06459' } as const;

/** The frame round each player's view. */
export const SIDE_COLOURS: Record<Side, string> = { kitty: '#ff9db0', bear: '#7cc4f5' };

export const INK = { outline: 'k', shadow: 'K', ginger: 'o', pawPrint: 'x' } as const;
export const WHITE = { dark: 'W', mid: 'w' } as const;
export const PINK = { dark: 'q', mid: 'p' } as const;
export const RED = { dark: 'R', mid: 'r' } as const;
export const GOLD = { dark: 'Y', mid: 'y', light: 'l' } as const;
export const BROWN = { dark: 'B', mid: 'b', light: 'c', pale: 't' } as const;
export const SKIN = { dark: 'S', mid: 's' } as const;
export const SILVER = { dark: 'G', mid: 'g' } as const;
export const VIOLET = { dark: 'V', mid: 'v' } as const;
export const BLUE = { dark: 'N', mid: 'n' } as const;

/** The figures, what they carry, and the signs that float over them. */
export const FIGURE: Palette = paletteOf(
  [INK.outline, '#1f1428'],
  [INK.shadow, '#1f142859'],
  [INK.ginger, '#f5a04a'],
  [WHITE, '#d5c8d8 #fffaf0'],
  [PINK, '#d9688c #ff9db0'],
  [RED, '#96244a #e0384f'],
  [GOLD, '#d9902b #ffd84f #fff6c2'],
  [BROWN, '#5e3429 #8a5230 #b0733e #ecc48f'],
  [SKIN, '#eea98c #ffd3b0'],
  [SILVER, '#aaa6c9 #eceaf5'],
  [VIOLET, '#6b4499 #a874d6'],
  [BLUE, '#35639e #5aa9e6'],
);

export const PAW_PRINTS: Record<Side, Palette> = {
  kitty: { [INK.pawPrint]: '#fffaf099' },
  bear: { [INK.pawPrint]: '#3a1f2a80' },
};

export const HEDGE = {
  night: '0',
  gloom: '1',
  far: '2',
  moonlit: '3',
  deep: '4',
  dark: '5',
  mid: '6',
  light: '7',
  bright: '8',
} as const;
export const PATH = {
  night: 'A',
  gloom: 'C',
  far: 'D',
  dim: 'E',
  warm: 'F',
  light: 'H',
  bright: 'I',
} as const;

/** The cover and the endings: the figures, and then hedge and path from the dark to the lamp. */
export const COVER: Palette = {
  ...FIGURE,
  ...paletteOf(
    [HEDGE, '#10142f #152446 #173a5a #1a5563 #227462 #35894a #69b64c #a3d65a #e2f088'],
    [PATH, '#231c50 #32286a #573a80 #8b5488 #c47c78 #e6a470 #f8c880'],
  ),
};

export const AIR = { zenith: '1', high: '2', mid: '3', low: '4', horizon: '5' } as const;
export const STAR = 's';
export const MOON = { sea: 'M', face: 'm' } as const;
export const CASTLE = { wall: 'b', litWall: 'c', roof: 'r', litRoof: 'R', flag: 'f', window: 'y' } as const;

/** The sky, and the castle against it. */
export const SKY: Palette = paletteOf(
  [AIR, '#131138 #1e1a4e #2f276c #4c378a #7a4c9c'],
  [STAR, '#8f93cf'],
  [MOON, '#f0dfc0 #fff3d9'],
  [CASTLE, `#353370 #585a9c #562a63 #8a447c #e0384f ${LANTERN}`],
);

export const CONFETTI = ['#ffd84f', '#ff9db0', '#7cc4f5', '#a3d65a'] as const;

/** What Granny's needlework, her book and her signs are made of. */
export const CRAFT = {
  outline: '#1f1428',
  linen: '#fff3d9',
  weave: '#efdcb8',
  thread: '#96244a',
  wood: '#b0733e',
  darkWood: '#5e3429',
  gilt: '#ffd84f',
  apron: '#2b1d57',
  check: '#6b449933',
  violet: '#6b4499',
} as const;
