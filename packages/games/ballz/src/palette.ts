import { FREDOKA_FAMILY, type Theme } from '@pocket-arcade/stage';

export const THEME: Theme = {
  background: '#1d1945',
  ink: '#fff4dc',
  accent: '#ffcf4a',
  font: FREDOKA_FAMILY,
};

export const DARK = '#0b0620';
export const LIGHT = '#fff';
/** Laid over any colour, these make its shaded and its lit side. */
export const SHADE = '#3a105038';
export const SHINE = '#ffffff59';
export const SHADOW = '#0b062066';
export const CREAM = '#fff4dc';
export const RED = '#e8483f';
/** The inks of what is printed on cream, and its rules. */
export const CRIMSON = '#bd2630';
export const NAVY = '#1d1945';
export const PAPER_LINE = '#dcc39a';
/** Behind a host's picture. Neither a black logo nor a white one is lost on it. */
export const MAT = '#9d94c4';
export const GOLD = '#ffcf4a';
export const PINK = '#ff8fa3';
export const WATER = '#7fdcf0';
export const GLOW = '#8f6bff';
export const BEAM = '#ffc9b026';
export const SEAL = '#a9bdf0';
export const SEAL_SHADE = '#7c8cd6';
export const FAR_SHORE = '#f5a48c';
export const NEAR_SHORE = '#e2808a';

/** The balls take these and the theme's ink in turn. */
export const BALL_COLOURS: readonly string[] = [GOLD, PINK, WATER];
/** From the top down. */
export const SKY = ['#6cc5cf', '#c9e6cf', '#ffe3ae', '#ffb98f'] as const;
/** From the horizon forward. */
export const SEA = ['#58c7d4', '#2fa3c9', '#217bb8', '#1f589e'] as const;

export interface Tier {
  /** The greatest strength that wears it. */
  upTo: number;
  face: string;
  /** Whichever of dark and light has a contrast of 4.5 or more with the face. */
  numeral: string;
}

const STRONGEST: Tier = { upTo: Infinity, face: '#17998c', numeral: DARK };

export const TIERS: readonly Tier[] = [
  { upTo: 5, face: '#efb92b', numeral: DARK },
  { upTo: 10, face: '#c0c038', numeral: DARK },
  { upTo: 15, face: '#82b54a', numeral: DARK },
  { upTo: 20, face: '#c6654c', numeral: DARK },
  { upTo: 30, face: '#dd3a4d', numeral: DARK },
  { upTo: 50, face: '#df1375', numeral: LIGHT },
  { upTo: 100, face: '#1f76ba', numeral: LIGHT },
  STRONGEST,
];

export function tierOf(strength: number): Tier {
  return TIERS.find(({ upTo }) => strength <= upTo) ?? STRONGEST;
}
