// The figures' and the land's inks are named in the adventure package's palette.ts.
import { FIGURE, FIGURES, INK, LETTERING, recolour } from '@pocket-arcade/adventure';
import { SILKSCREEN_FAMILY, mixColours, once, type Palette, type Theme } from '@pocket-arcade/stage';

export const THEME: Theme = {
  background: LETTERING.shadow,
  ink: LETTERING.light,
  accent: LETTERING.gold,
  font: SILKSCREEN_FAMILY,
};

export const BOXES = { tile: '#ffffff90', actor: '#ff40ff' } as const;

/** The dead keep a little of the colour that the world loses, so that each can be told from the next. */
export const ghostly: () => Palette = once(() => ({
  ...recolour(FIGURES, (colour) => mixColours(colour, '#c4f0ffe8', 0.5)),
  [FIGURE.eye]: '#232a66',
  [INK.outline]: '#2c3a86',
  [FIGURE.halo]: LETTERING.gold,
  [INK.glow]: '#8fd8ff22',
}));
