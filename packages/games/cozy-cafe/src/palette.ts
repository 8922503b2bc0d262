import type { Theme } from '@pocket-arcade/stage';
import { FREDOKA_FAMILY } from '@pocket-arcade/stage';

/** Each material, from shade to highlight. Shades turn cooler and highlights warmer. */
export const WOOD = {
  deep: '#4a3438',
  shade: '#6f4a45',
  base: '#9a6650',
  light: '#c08a62',
  pale: '#deb081',
} as const;
export const CREAM = { deep: '#cfa98e', shade: '#e8cdb0', base: '#f7e6cf', light: '#fff7e8' } as const;
export const SAGE = { deep: '#4d6a66', shade: '#76968a', base: '#9db8a0', light: '#c3d6b6' } as const;
export const ROSE = {
  deep: '#8a4f56',
  shade: '#b9796b',
  base: '#e0937f',
  light: '#f3b9a0',
  pale: '#fad6c0',
} as const;
export const LEAF = { deep: '#2c4a4a', shade: '#3e6855', base: '#5b8a5f', light: '#8cb06f' } as const;
export const AMBER = {
  deep: '#c47a3d',
  shade: '#eea350',
  base: '#ffc46b',
  light: '#ffe0a0',
  pale: '#fff3d0',
} as const;
export const DUSK = {
  night: '#1b1d3d',
  deep: '#272b55',
  shade: '#363d70',
  base: '#4b5590',
  far: '#5e639f',
  light: '#7179b2',
  haze: '#b48fb5',
  rain: '#c5d3f5',
} as const;
export const PLUM = {
  deep: '#35254d',
  bark: '#452c58',
  shade: '#6a4a9c',
  base: '#9a72cc',
  light: '#c5a1e6',
  pale: '#ecd9f7',
} as const;
export const STEEL = { deep: '#3a3240', shade: '#8e8796', base: '#c4bcc0', light: '#efe8e2' } as const;
export const BERRY = { shade: '#a63f4c', base: '#d65f5c' } as const;
export const COFFEE = { deep: '#3b221d', base: '#7a4527', crema: '#c4854a' } as const;
export const WALL = { shade: '#c9a0ac', top: '#cf9670', base: '#efc294', low: '#ebb98a' } as const;
export const FACADE = { shade: '#6b4f73', base: '#8d6580', light: '#a97c8c' } as const;

export const THEME: Theme = {
  background: '#33242b',
  ink: CREAM.base,
  accent: AMBER.base,
  font: FREDOKA_FAMILY,
};

export const SPINES: readonly string[] = [
  ROSE.base,
  SAGE.base,
  CREAM.base,
  DUSK.light,
  AMBER.shade,
  ROSE.deep,
  SAGE.shade,
  PLUM.base,
  BERRY.base,
];

export interface Season {
  sky: readonly string[];
  /** From the back of the crown to its lit top. */
  blossom: readonly [string, string, string, string];
  hills: readonly [string, string];
  /** How many flowers hang in the longest string under the crown. */
  trailFlowers: number;
}

/** What a generated tree may flower as: wisteria, cherry or plum. */
export const SEASONS: readonly [Season, ...Season[]] = [
  {
    sky: ['#232050', '#574585', '#c784a8', '#f8c9a8'],
    blossom: [PLUM.shade, PLUM.base, PLUM.light, PLUM.pale],
    hills: ['#9672a6', '#5f4a86'],
    trailFlowers: 21,
  },
  {
    sky: ['#22305c', '#47609a', '#9fa3c9', '#f6d6c8'],
    blossom: ['#a8568a', '#de84ab', '#f6b3c8', '#ffe6ea'],
    hills: ['#8389b8', '#515d92'],
    trailFlowers: 13,
  },
  {
    sky: ['#2f2550', '#6c4a7e', '#d98f88', '#ffdca4'],
    blossom: ['#7c3a7c', '#b4559a', '#e288b8', '#ffd0d8'],
    hills: ['#ab7592', '#6b4a78'],
    trailFlowers: 7,
  },
];
