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
/** The crests of the waves during a run. */
export const DUSK = '#6a5cc8';
export const SEAL = '#bcd2ff';
export const SEAL_SHADE = '#8499ea';
export const FAR_SHORE = '#f5a48c';
export const NEAR_SHORE = '#e2808a';

/** For juggling balls, confetti and flags. */
export const BALL_COLOURS: readonly string[] = [GOLD, PINK, WATER];
/** From the top down. */
export const SKY = ['#6cc5cf', '#c9e6cf', '#ffe3ae', '#ffb98f'] as const;
/** From the horizon forward. */
export const SEA = ['#58c7d4', '#2fa3c9', '#217bb8', '#1f589e'] as const;
export const NIGHT_SEA = ['#27306e', '#202764', '#1b2058', '#15184a'] as const;

export interface Tier {
  /** The greatest relative strength that wears it. */
  upTo: number;
  face: string;
  /** Whichever of dark and light has a contrast of 4.5 or more with the face. */
  numeral: string;
}

const STRONGEST: Tier = { upTo: Infinity, face: '#df1375', numeral: LIGHT };

export const TIERS: readonly Tier[] = [
  { upTo: 15, face: '#3d9bea', numeral: DARK },
  { upTo: 35, face: '#82c54a', numeral: DARK },
  { upTo: 60, face: '#fac62e', numeral: DARK },
  { upTo: 72, face: '#ff9330', numeral: DARK },
  { upTo: 86, face: '#f8554f', numeral: DARK },
  STRONGEST,
];

/** A block's strength against the player's, where 100 is the most that a new row has at normal difficulty. */
export function relativeStrength(strength: number, balls: number): number {
  return (100 * strength) / (2 * balls + 1);
}

export function tierOf(strength: number): Tier {
  return TIERS.find(({ upTo }) => strength <= upTo) ?? STRONGEST;
}
