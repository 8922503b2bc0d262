import { mixColours, type Theme } from '@pocket-arcade/stage';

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
  depths: ['#4058cc', '#2240ac', '#183a9c', '#1c5cac'],
  light: '#8fa8ff',
  far: '#16277a',
  rock: ['#141650', '#20246e', '#3c4098'],
  sand: ['#32348a', '#45459e', '#5c58b4'],
};

export const DAWN: Water = {
  depths: ['#a67ce6', '#4270e2', '#2080da', '#34b4e0'],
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
    blue: ['#241c84', '#8c9cff', '#e8ecff'],
  };

/** What lives on the reef is this far sunk in the night's blue while it sleeps. */
export function drowsy([shade, base, light]: Ramp): Ramp {
  return [
    mixColours(shade, '#3428a8', 0.62),
    mixColours(base, '#5040e0', 0.58),
    mixColours(light, '#8078ff', 0.58),
  ];
}

export const COLOURS = {
  shine: '#ffffff',
  skin: '#bfefff',
  outline: '#17205c',
  lantern: '#ffe9a0',
} as const;

/** The water seen through a bubble, from top to bottom. */
export const LENS = { clear: ['#2a58d0', '#2f7ce0', '#6cd0f8'], touched: ['#146c94', '#1c9c94'] } as const;

/** The colours round a bubble's rim, which end as they begin. */
export const FILM = ['#9ff3ff', '#ffb8ec', '#c9c2ff', '#ffffff', '#fff2b0', '#9ff3ff'] as const;

/** A `#rrggbb` colour with nothing left of it, for the end of a gradient. */
export function faded(colour: string): string {
  return `${colour}00`;
}
