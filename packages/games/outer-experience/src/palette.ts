import { FREDOKA_FAMILY, type Theme } from '@pocket-arcade/stage';

export const THEME: Theme = {
  background: '#03040c',
  ink: '#f3ebdc',
  accent: '#ffd9a0',
  font: FREDOKA_FAMILY,
};

/** Colours at places from 0 to 100, which blend into each other. */
export type Ramp = readonly (readonly [place: number, colour: string])[];

/** From the south pole to the north. The still picture and the scene share it. */
export const JUPITER_BANDS: Ramp = [
  [0, '#565a68'],
  [14, '#867d76'],
  [21, '#ab9984'],
  [24, '#8f735e'],
  [26.5, '#d9c8ac'],
  [29, '#d2bc9c'],
  [31, '#a67e5e'],
  [33.5, '#e4d5bb'],
  [37.5, '#f2e9d6'],
  [39.5, '#b5764c'],
  [42, '#d2a073'],
  [44.5, '#9c5e3c'],
  [46.5, '#ece2cf'],
  [49.5, '#e3c08e'],
  [52.5, '#f3ebdb'],
  [54, '#9a948e'],
  [55.5, '#a9663f'],
  [58, '#88492e'],
  [60, '#bd845a'],
  [61.5, '#f1e7d4'],
  [64, '#e5d2b2'],
  [65.5, '#b07a50'],
  [68, '#e0cfb3'],
  [71, '#d0bc9f'],
  [73, '#96755c'],
  [76, '#b8a48b'],
  [84, '#8d8378'],
  [100, '#565c6c'],
];

/** The cockpit's buttons. */
export const CONSOLE = '#252c5c';

export const RED_SPOT = '#c4643e';
