import type { Theme } from '@pocket-arcade/stage';

export const THEME: Theme = {
  background: '#141414',
  ink: '#f7f5f0',
  accent: '#7cf0d0',
  font: 'system-ui, -apple-system, "Segoe UI", Roboto, sans-serif',
};

export const COLOURS = { dark: '#000', light: '#fff', danger: '#dd3a4d' } as const;

export interface Tier {
  /** The greatest strength that wears it. */
  upTo: number;
  face: string;
  /** Whichever of dark and light has a contrast of 4.5 or more with the face. */
  numeral: string;
}

const STRONGEST: Tier = { upTo: Infinity, face: '#17998c', numeral: COLOURS.dark };

export const TIERS: readonly Tier[] = [
  { upTo: 5, face: '#efb92b', numeral: COLOURS.dark },
  { upTo: 10, face: '#c0c038', numeral: COLOURS.dark },
  { upTo: 15, face: '#82b54a', numeral: COLOURS.dark },
  { upTo: 20, face: '#c6654c', numeral: COLOURS.dark },
  { upTo: 30, face: '#dd3a4d', numeral: COLOURS.dark },
  { upTo: 50, face: '#df1375', numeral: COLOURS.light },
  { upTo: 100, face: '#1f76ba', numeral: COLOURS.light },
  STRONGEST,
];

export function tierOf(strength: number): Tier {
  return TIERS.find(({ upTo }) => strength <= upTo) ?? STRONGEST;
}

/** The greys, as strengths of the theme's ink on its background. The frame comes to 1e1e1e. */
export const TINT = { frame: 0.045, dot: 0.14, edge: 0.16 } as const;
