// The inks that only the stock looks use, and the names of the game's colours.
import { paletteOf, type Material, type Palette } from '@pocket-arcade/stage';
import {
  BLUE,
  DIRT,
  FIGURE,
  FIGURES,
  GOLD,
  GREEN,
  GROUND,
  INK,
  LEAVES,
  PINK,
  RED,
  SAND,
  SKIN,
  STEEL,
  STONE,
  VIOLET,
  WATER,
  WOOD,
  landOf,
} from '../palette.ts';

export const TAN = { dark: 'A', mid: 'a' } as const;
export const UMBER = { dark: 'I', mid: 'i' } as const;
export const GINGER = { dark: 'Q', mid: 'q', light: 'p' } as const;
export const TEAL = { dark: 'T', mid: 'd', light: 'C' } as const;

/** The figures' inks, and more. */
export const STOCK: Palette = {
  ...FIGURES,
  ...paletteOf(
    [TAN, '#b8704e #e3a672'],
    [UMBER, '#7a4636 #ab6e48'],
    [GINGER, '#b8552e #ee8f3c #ffbe6e'],
    [TEAL, '#1f5f6e #35a0a0 #8fe0c8'],
  ),
};

export interface NamedColour {
  name: string;
  /** As `#rrggbb`, or `#rrggbbaa` for a shadow. */
  colour: string;
}

function rampsIn(palette: Palette, materials: Record<string, Material>): NamedColour[] {
  return Object.entries(materials).flatMap(([stuff, material]) =>
    Object.entries(material).map(([tone, ink]) => ({
      name: tone === 'mid' ? stuff : `${tone} ${stuff}`,
      colour: palette[ink] ?? '',
    })),
  );
}

/** The game's colours for a pixel editor, a ramp after a ramp, each from dark to light. */
export function gameColours(): NamedColour[] {
  return [
    ...rampsIn(STOCK, {
      outline: { mid: INK.outline },
      shadow: { mid: INK.shadow },
      white: { dark: FIGURE.offWhite, mid: INK.white },
      red: RED,
      ginger: GINGER,
      gold: GOLD,
      green: GREEN,
      teal: TEAL,
      blue: BLUE,
      violet: VIOLET,
      pink: PINK,
      steel: STEEL,
      wood: WOOD,
      umber: UMBER,
      tan: TAN,
      peach: SKIN,
    }),
    ...rampsIn(landOf('meadow', null), {
      grass: GROUND,
      leaf: LEAVES,
      earth: DIRT,
      sand: SAND,
      stone: STONE,
      water: WATER,
    }),
  ];
}
