import type { Theme } from '@pocket-arcade/stage';

export const THEME: Theme = {
  background: '#0c2a3a',
  ink: '#f0fbff',
  accent: '#7df0a8',
  font: 'ui-rounded, "Hiragino Maru Gothic ProN", Quicksand, Nunito, "Arial Rounded MT Bold", system-ui, sans-serif',
};

/** The colours of the sea at one time of day. */
export interface Water {
  /** From the surface to the bed. */
  depths: readonly string[];
  light: string;
  far: string;
  middle: string;
  near: string;
  coral: string;
}

const NOON: Water = {
  depths: ['#2a8c9f', '#1b6c85', '#16546b', '#11405a'],
  light: '#d8fff0',
  far: '#124863',
  middle: '#0d394c',
  near: '#071f2e',
  coral: '#96607a',
};

const DUSK: Water = {
  depths: ['#93678a', '#4f5384', '#2f4070', '#202f58'],
  light: '#ffd2a0',
  far: '#273462',
  middle: '#1c244b',
  near: '#0f132f',
  coral: '#a05872',
};

const NIGHT: Water = {
  depths: ['#1c4a7c', '#133462', '#0f284f', '#0c2143'],
  light: '#a8d8ff',
  far: '#0b1e40',
  middle: '#071631',
  near: '#030b1d',
  coral: '#2f7d8c',
};

/** Each round is later in the day. */
export function waterOf(round: number): Water {
  return [NOON, DUSK, NIGHT][(round - 1) % 3] ?? NOON;
}

export const COLOURS = {
  shine: '#ffffff',
  skin: '#bfefff',
  mark: '#0c4a3e',
  fish: '#ffd24a',
  fishShade: '#ee9f2e',
  fishLight: '#fff0b0',
  fishInk: '#3a2a30',
} as const;

/** The colours round a bubble's rim, which end as they begin. */
export const FILM = ['#9ff3ff', '#ffb8ec', '#c9c2ff', '#ffffff', '#fff2b0', '#9ff3ff'] as const;

/** A `#rrggbb` colour with nothing left of it, for the end of a gradient. */
export function faded(colour: string): string {
  return `${colour}00`;
}
