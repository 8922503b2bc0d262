// The figures' and the land's inks are named in the adventure package's palette.ts, and a town has its own.
import { LETTERING } from '@pocket-arcade/adventure';
import { SILKSCREEN_FAMILY, paletteOf, type Palette, type Theme } from '@pocket-arcade/stage';

export const THEME: Theme = {
  background: '#202a4a',
  ink: LETTERING.light,
  accent: LETTERING.gold,
  font: SILKSCREEN_FAMILY,
};

export const AIR = { zenith: '1', high: '2', mid: '3', low: '4', horizon: '5' } as const;
export const CLOUD = { shade: '6', body: '7' } as const;
export const DOWNS = { far: '8', near: '9' } as const;

/** The sky and the far country, on arriving and on leaving. */
export const MORNING: Palette = paletteOf(
  [AIR, '#3a78d0 #4a94e4 #6cb4ee #a0d8f4 #d8f2f0'],
  [CLOUD, '#c4e0f8 #fffaf0'],
  [DOWNS, '#88bcc4 #5ca48c'],
);
export const EVENING: Palette = paletteOf(
  [AIR, '#262550 #45386f #8c5490 #e0808a #ffc888'],
  [CLOUD, '#f5a078 #a8609a'],
  [DOWNS, '#6c4c88 #44406c'],
);
/** Lies over the town in the evening. */
export const TWILIGHT = '#3a246058';

/** The signwriter's paints, and the awning of the list of works. */
export const SIGN = { board: '#1f5f6e', stripe: '#d63c4f' } as const;
