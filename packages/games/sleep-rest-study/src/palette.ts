import { FREDOKA_FAMILY, type Theme } from '@pocket-arcade/stage';

/** The sheets of paper that everything is cut from. */
export const PAPER = {
  ink: '#2d2a4a',
  shadow: '#1f1a4547',
  deepShadow: '#353470',
  cream: '#fff4e0',
  white: '#fffdf8',
  oat: '#ecd9bd',
  wall: '#6373c4',
  stripe: '#6878c8',
  panel: '#5360ae',
  dusk: '#8490d6',
  haze: '#9aa6e6',
  mist: '#cdd3f5',
  indigo: '#454a96',
  night: '#34366f',
  floor: '#6d527f',
  plank: '#5d4572',
  wood: '#b98a86',
  darkWood: '#8f6878',
  ginger: '#dba585',
  mauve: '#a877ad',
  plum: '#8a5f9f',
  blush: '#f3a3a8',
  coral: '#e8566c',
  berry: '#b93656',
  gold: '#f6c667',
  amber: '#e5a040',
  orange: '#ee8450',
  mint: '#8fdcc0',
  teal: '#36a596',
  pine: '#2b7a7c',
  sky: '#a9dcf0',
  skin: '#d9976c',
  skinShade: '#bb7657',
  cheek: '#e8786c',
  hair: '#33254a',
  sheen: '#5a4480',
  coffee: '#6e4436',
} as const;

export interface Season {
  sky: readonly string[];
  sun: string;
  hills: readonly [far: string, near: string];
  /** From the back of the crown to its front. A bare tree has none. */
  leaves: readonly string[];
  weather: 'none' | 'leaves' | 'rain' | 'snow';
}

export const SEASONS: Record<'summer' | 'autumn' | 'rains' | 'winter' | 'spring', Season> = {
  summer: {
    sky: ['#7fc4ea', '#d5f0ee'],
    sun: '#ffe9a3',
    hills: ['#9fd3b4', '#72bd94'],
    leaves: ['#3f9a7c', '#58b380', '#86cc88'],
    weather: 'none',
  },
  autumn: {
    sky: ['#e9a0a6', '#fde0a8'],
    sun: '#fff4d0',
    hills: ['#e3ad8c', '#cc8f70'],
    leaves: ['#c85c56', '#e6834f', '#f4b257'],
    weather: 'leaves',
  },
  rains: {
    sky: ['#6d76a8', '#b3b9d6'],
    sun: '#9ba2c6',
    hills: ['#8b93b4', '#717e9e'],
    leaves: [],
    weather: 'rain',
  },
  winter: {
    sky: ['#262858', '#585ca8'],
    sun: '#fff4e0',
    hills: ['#a9b3e6', '#e4e9fc'],
    leaves: [],
    weather: 'snow',
  },
  spring: {
    sky: ['#93d2f0', '#fdf0dc'],
    sun: '#ffe9a3',
    hills: ['#b7e0a8', '#8ccd8e'],
    leaves: ['#e98aa6', '#f6adbf', '#fdd7dc'],
    weather: 'leaves',
  },
};

/** A host's things take these in turn. */
export const OWN_PAPERS: readonly string[] = [PAPER.mint, PAPER.gold, PAPER.blush, PAPER.sky, PAPER.mist];

export const THEME: Theme = {
  background: PAPER.cream,
  ink: PAPER.ink,
  accent: PAPER.berry,
  font: FREDOKA_FAMILY,
};
