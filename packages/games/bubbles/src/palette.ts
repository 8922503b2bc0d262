import { FREDOKA_FAMILY, type Theme } from '@pocket-arcade/stage';

/** The print's inks. Green is kept for touched bubbles. */
export const INKS = {
  indigo: '#0e1b3d',
  teal: '#1c7c94',
  foam: '#8fcbd0',
  coral: '#ee6547',
  gold: '#f4b860',
  cream: '#fbeed2',
} as const;

const { indigo, teal, foam, coral, gold, cream } = INKS;

export const THEME: Theme = {
  background: indigo,
  ink: cream,
  // Coral, written as a browser resolves it, so that `touchedInk` can know it.
  accent: 'rgb(238, 101, 71)',
  font: FREDOKA_FAMILY,
};

/** Bare paper, brighter than any ink. */
export const GLINT = '#ffffff';

/** Coral that is dark enough to read on cream. */
export const BRICK = '#a8351c';

/** Neither a black picture nor a white one is lost on it. */
export const MAT = '#6fa3ad';

/** The sheen of a bubble's skin. */
export const FILM = { rose: '#ff9fb0', light: '#c4f6f4', deep: '#6fd8ec' } as const;

const GREEN = '#7fdc9a';

/** A touched bubble is green, or a host's own accent. */
export function touchedInk({ accent }: Theme): string {
  return accent === THEME.accent ? GREEN : accent;
}

/** The colours of the sea at one time of day. */
export interface Water {
  crest: string;
  /** From the surface to the bed. */
  bands: readonly string[];
}

export const NIGHT: Water = {
  crest: cream,
  bands: ['#2678b4', '#20629e', '#1b5089', '#173f73', '#12305c'],
};

export const DAWN: Water = {
  crest: cream,
  bands: ['#3aa5b0', '#22889c', '#196c8b', '#165278', '#143f68'],
};

export const DAY: Water = {
  crest: indigo,
  bands: [cream, '#fae4b8', '#f8d79c', '#bfe2dc', foam],
};

/** The blocks that one thing is printed from: its ground, and the pattern cut over it. */
export type Blocks = readonly [ground: string, pattern: string];

export const BLOCKS: Record<'red' | 'pale' | 'sandy' | 'blue', Blocks> = {
  red: [coral, cream],
  pale: [cream, coral],
  sandy: [gold, coral],
  blue: [teal, foam],
};

/** What sleeps is printed in blues alone. */
export const ASLEEP: Record<keyof typeof BLOCKS, Blocks> = {
  red: ['#3877b2', cream],
  pale: ['#7fb2cf', '#1b3f72'],
  sandy: ['#4a8cba', indigo],
  blue: ['#152c58', '#5b9bc2'],
};
