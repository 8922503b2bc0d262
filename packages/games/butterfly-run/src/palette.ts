import { SILKSCREEN_FAMILY, type Palette, type Theme } from '@pocket-arcade/stage';

export const THEME: Theme = {
  background: '#191833',
  ink: '#fdf3dc',
  accent: '#ff9a3c',
  font: SILKSCREEN_FAMILY,
};

/** Each key is a ramp of inks, and its value has a colour for each of them. */
function paletteOf(ramps: Record<string, string>): Palette {
  return Object.fromEntries(
    Object.entries(ramps).flatMap(([inks, colours]) =>
      colours.split(' ').map((colour, index) => [inks.charAt(index), `#${colour}`]),
    ),
  );
}

/** The inks of the scenery, as ramps from dark to light. */
export const INK = {
  sky: '01234567',
  star: '*',
  halo: 'O',
  orb: 'o',
  cloud: 'cC',
  far: 'fFg',
  farLight: 'G',
  middle: 'mMnN',
  window: 'wW',
  near: 'abAB',
  pink: 'xpP',
  cyan: 'zqQ',
  ground: 'rstu',
  beam: 'l',
  lamp: 'L',
  bark: 'hij',
  grass: 'deED',
  crop: 'yY',
  bluebell: 'vV',
} as const;

const NEON = {
  [INK.pink]: '5a2a62 e85aa8 ffd0ea',
  [INK.cyan]: '23466e 3fc8e0 d4fbff',
  [INK.lamp]: 'fff3c8',
  [INK.beam]: 'ffeec014',
};

export const MIDNIGHT: Palette = paletteOf({
  ...NEON,
  [INK.sky]: '100f2a 171538 201a48 2d2058 3f2868 563176 733c82 94498c',
  [INK.star]: 'e9e4ff',
  [INK.halo]: 'e0d4ff18',
  [INK.orb]: 'fdf3dc',
  [INK.cloud]: '2c2258 43316e',
  [INK.far]: '43306f 4b3679 573f84',
  [INK.farLight]: '8a62a6',
  [INK.middle]: '261f4e 2d2559 382d68 4b3a7c',
  [INK.window]: '7a5a9c d8b49c',
  [INK.near]: '15132c 1f1b3c 2a244c 3d3366',
  [INK.ground]: '141229 242046 443c72 7a6ca8',
});

export const SMALL_HOURS: Palette = paletteOf({
  ...NEON,
  [INK.sky]: '232458 2f2c6a 433679 5f4288 834f94 ab5d9a d16a9a ee8e9e',
  [INK.star]: '8a80b8',
  [INK.halo]: 'e0d4ff08',
  [INK.orb]: 'e8d8e4',
  [INK.cloud]: '64448a b8689c',
  [INK.far]: '6d4888 795092 8a5a9a',
  [INK.farLight]: '9c68a4',
  [INK.middle]: '3a2e66 453672 52407f 6c4f92',
  [INK.window]: '6c5294 b892a8',
  [INK.near]: '1c1938 28234a 352d5c 4e4078',
  [INK.ground]: '1a1733 2d2752 524680 9480b4',
});

export const DAWN: Palette = paletteOf({
  [INK.sky]: '3a3878 54448a 7a5296 a85f9a d16f9a ec8f9c f8b8a4 fbe0b0',
  [INK.halo]: 'fff0c830',
  [INK.orb]: 'fff8dc',
  [INK.cloud]: '9a5c9a f4a8a8',
  [INK.far]: '7c5c9c 936aa6 b57eac',
  [INK.farLight]: 'f0bcbc',
  [INK.middle]: '48548a 546694 647a9c 8690a8',
  [INK.crop]: '94849c b498a0',
  [INK.near]: '1f3050 274460 32586a 4a7878',
  [INK.bark]: '262444 3a3054 564262',
  [INK.grass]: '234450 2f5e58 468066 74a87a',
  [INK.ground]: '2a2440 4a3a54 7c6070 a88488',
  [INK.pink]: '8a4478 d0709c f0c0d4',
  [INK.bluebell]: '5c5cb0 9c98e0',
  [INK.lamp]: 'e8d8b8',
  [INK.beam]: 'ffc8c012',
});

export const MORNING: Palette = paletteOf({
  [INK.sky]: '5c9ce0 6eace6 84bcea 9ecdec bcdcea d8e6de eeeacc fbe7b2',
  [INK.halo]: 'fffbe040',
  [INK.orb]: 'fffdf0',
  [INK.cloud]: 'cfd8f0 fffaf0',
  [INK.far]: '8ca4d0 9cb4d8 b4c8e0',
  [INK.farLight]: 'f6f4f4',
  [INK.middle]: '649c90 7cb490 98c894 b8d89c',
  [INK.crop]: 'd4d090 ece0a0',
  [INK.near]: '2f6058 40795c 5a9862 86bc6c',
  [INK.bark]: '463848 685050 927060',
  [INK.grass]: '2f6650 488a54 6fae6a a8d474',
  [INK.ground]: '58404a 8c6858 c8a47c ecd4a0',
  [INK.pink]: 'b84880 f080b0 fff0f4',
  [INK.bluebell]: '6c64d0 b0a8f8',
  [INK.lamp]: 'ffe878',
  [INK.beam]: 'fff8d01c',
});

/** The inks of the girl and of all that she meets. Only the butterfly is orange. */
export const PAINT = {
  edge: '#',
  hair: '123',
  skin: 'sS',
  coat: 'jJK',
  skirt: 'nN',
  red: 'rRp',
  metal: 'gGH',
  wood: 'tTu',
  thorn: 'vVx',
  leaf: 'lL',
  gold: 'Yy',
  wing: 'oOf',
  white: 'w',
  eye: 'e',
  iris: 'i',
  blush: 'b',
  mouth: 'm',
  shadow: '_',
} as const;

export const ACTORS: Palette = paletteOf({
  [PAINT.edge]: '1a1228',
  [PAINT.hair]: '5c2440 923a52 cc6468',
  [PAINT.skin]: 'e0a08c ffd8b8',
  [PAINT.coat]: '4f86d0 8ccaf4 e4f8ff',
  [PAINT.skirt]: '34409c 5468d0',
  [PAINT.red]: 'a01c48 ec3858 ff94a4',
  [PAINT.metal]: '566488 94a4c4 d4e0f0',
  [PAINT.wood]: '5c3438 9c6850 ecd0a0',
  [PAINT.thorn]: '3c1850 7c2c80 c858b0',
  [PAINT.leaf]: '2f7850 78c860',
  [PAINT.gold]: 'e0c030 fff27c',
  [PAINT.wing]: 'e0601c ff9a3c ffd08a',
  [PAINT.white]: 'ffffff',
  [PAINT.eye]: '2a1838',
  [PAINT.iris]: '4a78c0',
  [PAINT.blush]: 'ff9ca0',
  [PAINT.mouth]: 'b84858',
  [PAINT.shadow]: '10082850',
});

/** The inks of the bedroom. */
export const HOME = {
  wall: '01234',
  floor: 'abc',
  wood: 'tTu',
  curtain: 'pqP',
  quilt: 'mMn',
  linen: 'wW',
  lamp: 'lL',
  cat: 'kK',
} as const;

export const BEDROOM: Palette = paletteOf({
  [HOME.wall]: '272248 322a58 433466 5c4374 7e5880',
  [HOME.floor]: '221a38 35264a 54406c',
  [HOME.wood]: '35223e 5c3c54 906470',
  [HOME.curtain]: '6c3468 a44c84 d16a9a',
  [HOME.quilt]: '28546c 3c8088 6cb4a4',
  [HOME.linen]: 'a89cc4 ece0ec',
  [HOME.lamp]: 'e8c490 fff3c8',
  [HOME.cat]: '8880a8 c8c0dc',
});
