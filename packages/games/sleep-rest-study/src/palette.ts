import { FREDOKA_FAMILY, type Theme } from '@pocket-arcade/stage';

/** The sheets of paper that everything is cut from. */
export const PAPER = {
  ink: '#2d2a4a',
  shadow: '#2a102840',
  deepShadow: '#2a102890',
  paleFibre: '#fff4e012',
  darkFibre: '#2a10280e',
  cream: '#fff4e0',
  white: '#fffdf8',
  oat: '#ecd2ac',
  wall: '#a04c44',
  rafter: '#5e2c3e',
  panel: '#74363c',
  rust: '#c9683f',
  wood: '#c98a55',
  darkWood: '#8c5038',
  bark: '#48283a',
  dusk: '#43264a',
  haze: '#8fa6e0',
  mist: '#cdd9f5',
  indigo: '#3d4c8c',
  violet: '#8a5cc8',
  blush: '#f3a3a8',
  coral: '#e8566c',
  berry: '#b93656',
  gold: '#f6c667',
  amber: '#e5a040',
  orange: '#ee8450',
  mint: '#8fdcc0',
  teal: '#36a596',
  pine: '#26706f',
  spruce: '#1f5259',
  sky: '#a9dcf0',
  skin: '#e0a074',
  skinShade: '#bb7657',
  hair: '#33254a',
  sheen: '#5a4480',
} as const;

export interface Season {
  /** Rings of sky from the outermost in. The last is the sun or the moon. */
  sky: readonly string[];
  cloud: string;
  /** The college and the firs, which are far off. */
  shade: string;
  hills: readonly [far: string, middle: string, near: string];
  /** From the back of the crown to its front. A bare tree has none. */
  leaves: readonly string[];
  weather: 'none' | 'leaves' | 'rain' | 'snow';
}

export const SEASONS: Record<'summer' | 'autumn' | 'rains' | 'winter' | 'spring', Season> = {
  summer: {
    sky: ['#3f9ccb', '#56b0d6', '#74c4dc', '#a2dadc', '#ffdf70'],
    cloud: '#d9f0f0',
    shade: '#43918f',
    hills: ['#6fbfa8', '#8cc672', '#58a868'],
    leaves: ['#358a6c', '#48a070', '#68b674'],
    weather: 'none',
  },
  autumn: {
    sky: ['#a86a94', '#d47f8a', '#eea080', '#f8c284', '#fff0c0'],
    cloud: '#fbd0a8',
    shade: '#75507f',
    hills: ['#9a6490', '#d98e4c', '#b46a44'],
    leaves: ['#bc4842', '#d4603e', '#e8823e'],
    weather: 'leaves',
  },
  rains: {
    sky: ['#41607c', '#4e708a', '#5f8298', '#7697a6'],
    cloud: '#9db6c0',
    shade: '#3a566c',
    hills: ['#527884', '#416a6c', '#2f5458'],
    leaves: [],
    weather: 'rain',
  },
  winter: {
    sky: ['#1f2858', '#28366e', '#334786', '#48619e', '#fff0c0'],
    cloud: '#5f78b4',
    shade: '#45599c',
    hills: ['#6f88c4', '#a3b8e4', '#d5e0f7'],
    leaves: [],
    weather: 'snow',
  },
  spring: {
    sky: ['#62bcc8', '#82cecc', '#a8decc', '#d5eecb', '#ffdf70'],
    cloud: '#fffdf8',
    shade: '#549fa0',
    hills: ['#7cc4a8', '#b0d880', '#7cc070'],
    leaves: ['#dc7096', '#f4a0b8', '#fdd7dc'],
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
