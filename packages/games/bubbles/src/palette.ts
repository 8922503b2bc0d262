import type { Theme } from '@pocket-arcade/stage';

export const THEME: Theme = {
  background: '#10214d',
  ink: '#f0fbff',
  accent: '#7df0a8',
  font: 'ui-rounded, "Hiragino Maru Gothic ProN", Quicksand, Nunito, "Arial Rounded MT Bold", system-ui, sans-serif',
};

/** The colours of one thing, from its shadow to its highlight. */
export type Ramp = readonly [shade: string, base: string, light: string];

/** The colours of the sea at one time of day. */
export interface Water {
  /** From the surface to the bed. */
  depths: readonly string[];
  light: string;
  far: string;
  rock: Ramp;
  sand: Ramp;
}

export const NIGHT: Water = {
  depths: ['#2a44a8', '#182e84', '#12266c', '#17458e'],
  light: '#8fa8ff',
  far: '#111a4e',
  rock: ['#0b1038', '#141b50', '#25317a'],
  sand: ['#19235e', '#222f74', '#2f3f8c'],
};

export const DAWN: Water = {
  depths: ['#8f6fdc', '#3f62d2', '#2368c6', '#2f9ad2'],
  light: '#ffcfd6',
  far: '#22429e',
  rock: ['#221f6c', '#37349a', '#6f62d0'],
  sand: ['#6f5cc0', '#9a7ed6', '#c6a4e6'],
};

export const DAY: Water = {
  depths: ['#5fe6e0', '#1fb8dc', '#1c9ad6', '#6fdfe0'],
  light: '#fffbd0',
  far: '#1a78c2',
  rock: ['#3c3c9c', '#5d58bd', '#a08ee6'],
  sand: ['#e6b48c', '#fbdca4', '#fff3cf'],
};

export const RAMPS: Record<'pink' | 'orange' | 'gold' | 'violet' | 'teal' | 'red' | 'green' | 'blue', Ramp> =
  {
    pink: ['#d13f8c', '#ff6fa8', '#ffc9dc'],
    orange: ['#e0543c', '#ff8c4a', '#ffd79a'],
    gold: ['#f09a2e', '#ffd24a', '#fff4bc'],
    violet: ['#8244cc', '#b773f2', '#ecccff'],
    teal: ['#1793ad', '#3fd6d6', '#c8fff4'],
    red: ['#bd2f5c', '#f5566a', '#ffb4a4'],
    green: ['#12806f', '#2bb582', '#a4eb8f'],
    blue: ['#16307f', '#4a78dc', '#a9c8ff'],
  };

/** All that lives on the reef has these colours while it sleeps. */
export const SLEEP: Ramp = ['#2a3590', '#3a4bae', '#6479d8'];

export const COLOURS = {
  shine: '#ffffff',
  skin: '#bfefff',
  outline: '#17205c',
  lantern: '#ffe9a0',
} as const;

/** The colours round a bubble's rim, which end as they begin. */
export const FILM = ['#9ff3ff', '#ffb8ec', '#c9c2ff', '#ffffff', '#fff2b0', '#9ff3ff'] as const;

/** A `#rrggbb` colour with nothing left of it, for the end of a gradient. */
export function faded(colour: string): string {
  return `${colour}00`;
}
