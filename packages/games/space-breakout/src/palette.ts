import { clamp, fold } from '@pocket-arcade/core';
import type { UfoKind, Zone } from '@pocket-arcade/core/space-breakout';
import type { Theme } from '@pocket-arcade/stage';

export const NIGHT = '#0b1026';
export const STARLIGHT = '#e9ecff';
export const WHITE = '#ffffff';
/** The deck of the craft, and whatever else is the player's. */
export const MINT = '#5ff2c4';

export const THEME: Theme = {
  background: NIGHT,
  ink: STARLIGHT,
  accent: MINT,
  font: 'system-ui, "Segoe UI", Roboto, sans-serif',
};

/** From the top of the picture to the bottom, as each layer is entered. */
export const SKIES: Record<Zone, readonly string[]> = {
  ground: ['#111640', '#232a66', '#4f3f8f', '#b5598f', '#ffb27a'],
  clouds: ['#10163f', '#1d265f', '#35388a', '#6a4fa3', '#c76f9e'],
  aurora: ['#070c24', '#0b1536', '#10224a', '#173363', '#2a4a86'],
  orbit: ['#04061a', '#060a20', '#090f2a', '#0c1638', '#12214d'],
  deepSpace: ['#08051c', '#0b0722', '#0d0826', '#0b0722', '#08051c'],
};

export const LOGO_EDGE = '#6a5aa8';
export const STARS = ['#8f96d6', '#c3c9f5', '#fff3dc'] as const;

export const LAND = {
  sunset: '#ffc58a',
  peak: '#6b4a94',
  peakLight: '#a2629f',
  city: '#3b3274',
  hill: '#232457',
  near: '#131738',
  steel: '#3d4482',
  window: '#ffd58a',
} as const;

/** Clouds are lit from below, by a sun that has set. */
export const CLOUD = { top: '#4c4699', body: '#6f5aad', light: '#b977b0' } as const;
/** The rows of the cloud tops from far to near, each from its crests to its troughs. */
export const CLOUD_SEA = [
  ['#e39ab4', '#a06fae'],
  ['#c684b6', '#7a59a5'],
  ['#9a6db5', '#544693'],
  ['#6c58a8', '#36347a'],
] as const;
export const AURORA = { foot: '#7dffc9', body: '#22c9a6', crown: '#8a4fe0' } as const;
export const EARTH = {
  sea: '#17458f',
  shelf: '#1f5fae',
  land: '#2c8a7c',
  cloud: '#a9c4f0',
  air: '#5cb8ff',
} as const;
export const MOON = { light: '#c9c3ea', crater: '#a19bd0' } as const;
export const STATION = { hull: '#525b94', panel: '#232f6e' } as const;
export const NEBULA = ['#5a2bb0', '#b0348f', '#1c6fb8'] as const;
export const PLANETS = [
  { body: '#5e3a6e', band: '#80507c', ring: '#655596' },
  { body: '#1f4573', band: '#2e6689', ring: '#445c9c' },
] as const;

/** A base colour, with its one shade and its one highlight. */
export interface Coat {
  base: string;
  shade: string;
  light: string;
}

export const METAL: Coat = { base: '#c9d0f2', shade: '#7c83c0', light: WHITE };
export const GLASS = { pane: '#9fe4ff55', dark: '#1a2152' } as const;
export const CAT = { fur: '#f0a852', muzzle: '#ffe9c2' } as const;
export const ALIEN = '#9bec5b';
export const COW = { hide: '#fbf7f0', patch: '#2b2547', nose: '#ffa9b8' } as const;
export const BEAM = ['#fff2a8aa', '#fff2a833', '#fff2a800'] as const;
export const LAMP = '#fff2a8';
export const FLAME = { outer: '#ff9a4d', inner: '#fff2a8' } as const;
/** The shade, and then the light. */
export const SMOKE = ['#6f5aad', '#b9a8dc'] as const;

export const HULLS: Record<UfoKind, Coat> = {
  scout: { base: '#6cc6ff', shade: '#3a6fd0', light: '#d4f1ff' },
  rustler: { base: '#e3a35c', shade: '#9c5f4e', light: '#ffe0a3' },
  jelly: { base: '#e9a2ff', shade: '#a661dd', light: '#fde6ff' },
  dart: { base: '#ffe14d', shade: '#d1922f', light: '#fffbd1' },
  mothership: { base: '#a597f5', shade: '#5d4fb8', light: '#e4deff' },
};

/** No UFO and nothing in the sky is red: only the Xs, and the harm they do. */
export const DANGER: Coat = { base: '#ff4757', shade: '#b3173f', light: '#ffc2b0' };

const DIMMEST = 50;
const BRIGHTEST = 255;
const CYCLE_TICKS = 480;

/** The colour of the ball and the border. Each channel swings between 50 and 255, a third of a turn apart. */
export function cyclingChannels(ticks: number): number[] {
  return [0, 1, 2].map((channel) => {
    const swing = fold(2 * (ticks / CYCLE_TICKS + channel / 3), 0, 1);
    // Resting at both bounds keeps the hue strong, and resting longer at the upper keeps it bright.
    return Math.round(clamp(swing * 500 - 40, DIMMEST, BRIGHTEST));
  });
}
