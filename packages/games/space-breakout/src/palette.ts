import { FREDOKA_FAMILY, mixColours, type Theme } from '@pocket-arcade/stage';

// The six inks.
export const NAVY = '#16203f';
export const TEAL = '#12808c';
export const CREAM = '#f9edd2';
export const MUSTARD = '#f7b538';
export const RED = '#e54632';
export const PINK = '#f79a94';

/** Bare paper. Only the ball has it, so that nothing in any sky is as bright. */
export const WHITE = '#fff';

// Their tints, and what they make when one is printed over another.
export const AQUA = '#8ad6c4';
export const LAGOON: string = mixColours(TEAL, AQUA, 0.35);
export const DEEP: string = mixColours(NAVY, TEAL, 0.4);
export const PLUM = '#45264d';
export const ROSE: string = mixColours(PLUM, PINK, 0.4);
export const DUSK: string = mixColours(PLUM, PINK, 0.16);
export const GREEN = '#6dbb8a';
export const ORANGE: string = mixColours(MUSTARD, RED, 0.45);
/** What one piece of paper casts on another, and the side of a thing that is turned from the light. */
export const SHADE = '#16203f44';

export const THEME: Theme = {
  background: CREAM,
  ink: NAVY,
  // Darker than the red ink, so that the words on a button can be read.
  accent: '#c4321e',
  font: FREDOKA_FAMILY,
};

const FIRST_BAND_OF_NIGHT = 13;

/** The sky is bands of paper, counted from the horizon up. */
export function bandColour(band: number): string {
  const beyond = band - FIRST_BAND_OF_NIGHT;
  if (beyond > 0) return mixColours(NAVY, PLUM, 0.4 - 0.4 * Math.cos(beyond * 0.6));
  // The lowest bands brighten slowly, so that the craft is always far lighter than its sky.
  return mixColours(NAVY, TEAL, Math.min(-beyond / 10, 0.85 - 0.035 * band));
}

const MINT = '#7eeccb';
/** It has no red, which is kept for what does harm. */
const CYCLE = [MUSTARD, ORANGE, MUSTARD, MINT];
const TICKS_AN_INK = 170;

/** The colour of the ball and the border. It rests on each bright ink in turn, and then slides to the next. */
export function cyclingColour(ticks: number): string {
  const turn = ticks / TICKS_AN_INK;
  const inkAt = (ahead: number): string => CYCLE[Math.floor(turn + ahead) % CYCLE.length] ?? MUSTARD;
  return mixColours(inkAt(0), inkAt(1), Math.max(0, 3 * (turn % 1) - 2));
}
