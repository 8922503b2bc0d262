import { SILKSCREEN_FAMILY, paletteOf, type Palette, type Theme } from '@pocket-arcade/stage';

export const THEME: Theme = {
  background: '#191833',
  ink: '#fdf3dc',
  accent: '#ff9a3c',
  font: SILKSCREEN_FAMILY,
};

// The legend. Each character in a grid is an ink, and is named here above the palettes that colour it.
// A name with several characters is a ramp from dark to light, of which `shade` picks one.

/** The inks of the scenery. */
export const INK = {
  sky: '01234567',
  nightSky: '0123456789+=',
  star: '*',
  halo: 'O',
  orb: 'o',
  sea: 'S',
  cloud: 'cC',
  far: 'fFg',
  farLight: 'G',
  middle: 'mMnN',
  window: 'wW',
  near: 'abAB',
  pink: 'xpP',
  cyan: 'zqQ',
  ground: 'rstu',
  paving: 'kKTU',
  beam: 'l',
  lamp: 'L',
  bark: 'hij',
  grass: 'deED',
  crop: 'yY',
  bluebell: 'vV',
} as const;

const NEON = [
  [INK.pink, '#5c3a70 #c4609c #e884b8'],
  [INK.cyan, '#26587c #48a4bc #78d0dc'],
] as const;

export const MIDNIGHT: Palette = paletteOf(
  ...NEON,
  [
    INK.nightSky,
    '#161850 #202064 #302a78 #463488 #604098 #7c4ca0 #9858a4 #b064a4 #c470a0 #d8809e #ec949c #f8b8a0',
  ],
  [INK.star, '#dce8ff'],
  [INK.halo, '#c4d8ff14'],
  [INK.orb, '#fdf3dc'],
  [INK.sea, '#f4d8c8'],
  [INK.cloud, '#342c7c #54409c'],
  [INK.far, '#544494 #5c4c9c #7458a4'],
  [INK.farLight, '#8490c0'],
  [INK.middle, '#202c60 #27366c #2e4078 #4a5892'],
  [INK.window, '#4c70a8 #b8c8d8'],
  [INK.near, '#111634 #1d264e #283662 #3e5080'],
  [INK.paving, '#3c4878 #64749f #7c8cb4 #8c9cc0'],
  [INK.ground, '#0e122c #181e40 #24305c #48547e'],
);

export const SMALL_HOURS: Palette = paletteOf(
  ...NEON,
  [
    INK.nightSky,
    '#141842 #1b2254 #252e68 #343a7c #4a468c #685298 #9060a0 #bc70a0 #e488a0 #f8a8a0 #ffcca4 #ffeab8',
  ],
  [INK.star, '#b8bce8'],
  [INK.halo, '#c4d8ff08'],
  [INK.orb, '#e8d8e4'],
  [INK.sea, '#d8bcd4'],
  [INK.cloud, '#484488 #9468a4'],
  [INK.far, '#64589c #7060a2 #9874ac'],
  [INK.farLight, '#a088b8'],
  [INK.middle, '#323670 #3c407c #484a88 #8c6ca4'],
  [INK.window, '#6070ac #d8c8d0'],
  [INK.near, '#181a40 #282e5c #363e72 #585c94'],
  [INK.paving, '#505088 #8480b0 #a09cc4 #b4acd0'],
  [INK.ground, '#161838 #24264e #3c3c70 #646494'],
);

/** What is near her, as the butterfly lights it. */
export const LAMPLIT: Palette = paletteOf(
  [INK.pink, '#5c3464 #ff90a8 #ffc0c8'],
  [INK.cyan, '#344c6c #a0e8d0 #d0fff0'],
  [INK.window, '#74587c #ffe8b8'],
  [INK.near, '#181430 #302850 #3c3058 #543c64'],
  [INK.paving, '#b86848 #f0ac68 #ffd488 #ffe8a8'],
  [INK.ground, '#482438 #743840 #d88450 #ffd890'],
  [INK.bark, '#603038 #a05440 #e09058'],
  [INK.grass, '#606034 #909040 #c8c058 #f0e488'],
);

export const DAWN: Palette = paletteOf(
  [INK.sky, '#3a3878 #54448a #7a5296 #a85f9a #d16f9a #ec8f9c #f8b8a4 #fbe0b0'],
  [INK.halo, '#fff0c830'],
  [INK.orb, '#fff8dc'],
  [INK.cloud, '#9a5c9a #f4a8a8'],
  [INK.far, '#7c5c9c #936aa6 #b57eac'],
  [INK.farLight, '#f0bcbc'],
  [INK.middle, '#48548a #546694 #647a9c #8690a8'],
  [INK.crop, '#94849c #b498a0'],
  [INK.near, '#1f3050 #274460 #32586a #4a7878'],
  [INK.bark, '#262444 #3a3054 #564262'],
  [INK.grass, '#234450 #2f5e58 #468066 #74a87a'],
  [INK.ground, '#2a2440 #4a3a54 #7c6070 #a88488'],
  [INK.pink, '#8a4478 #d0709c #f0c0d4'],
  [INK.bluebell, '#5c5cb0 #9c98e0'],
  [INK.lamp, '#e8d8b8'],
  [INK.beam, '#ffc8c012'],
);

export const MORNING: Palette = paletteOf(
  [INK.sky, '#5c9ce0 #6eace6 #84bcea #9ecdec #bcdcea #d8e6de #eeeacc #fbe7b2'],
  [INK.halo, '#fffbe040'],
  [INK.orb, '#fffdf0'],
  [INK.cloud, '#cfd8f0 #fffaf0'],
  [INK.far, '#8ca4d0 #9cb4d8 #b4c8e0'],
  [INK.farLight, '#f6f4f4'],
  [INK.middle, '#649c90 #7cb490 #98c894 #b8d89c'],
  [INK.crop, '#d4d090 #ece0a0'],
  [INK.near, '#2f6058 #40795c #5a9862 #86bc6c'],
  [INK.bark, '#463848 #685050 #927060'],
  [INK.grass, '#2f6650 #488a54 #6fae6a #a8d474'],
  [INK.ground, '#58404a #8c6858 #c8a47c #ecd4a0'],
  [INK.pink, '#b84880 #f080b0 #fff0f4'],
  [INK.bluebell, '#6c64d0 #b0a8f8'],
  [INK.lamp, '#ffe878'],
  [INK.beam, '#fff8d01c'],
);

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
  wing: 'UoOfFW',
  glow: '45678',
  white: 'w',
  eye: 'e',
  iris: 'i',
  blush: 'b',
  mouth: 'm',
  shadow: '_',
} as const;

export const ACTORS: Palette = paletteOf(
  [PAINT.edge, '#1a1228'],
  [PAINT.hair, '#5c2440 #923a52 #cc6468'],
  [PAINT.skin, '#e0a08c #ffd8b8'],
  [PAINT.coat, '#4f86d0 #8ccaf4 #e4f8ff'],
  [PAINT.skirt, '#34409c #5468d0'],
  [PAINT.red, '#a01c48 #ec3858 #ff94a4'],
  [PAINT.metal, '#566488 #94a4c4 #d4e0f0'],
  [PAINT.wood, '#5c3438 #9c6850 #ecd0a0'],
  [PAINT.thorn, '#3c1850 #7c2c80 #c858b0'],
  [PAINT.leaf, '#2f7850 #78c860'],
  [PAINT.gold, '#e0c030 #fff27c'],
  [PAINT.wing, '#54182c #e85c1c #ff8c28 #ffb440 #ffdc78 #fff8d0'],
  [PAINT.glow, '#ff508420 #ff606440 #ff785068 #ffa058a0 #ffd888d8'],
  [PAINT.white, '#ffffff'],
  [PAINT.eye, '#2a1838'],
  [PAINT.iris, '#4a78c0'],
  [PAINT.blush, '#ff9ca0'],
  [PAINT.mouth, '#b84858'],
  [PAINT.shadow, '#10082850'],
);

/** How much of the lamplight shows, from the rim of its pool to the middle. */
export const LAMP_MASK: Palette = paletteOf([
  PAINT.glow,
  '#00000028 #00000060 #000000a0 #000000d8 #000000ff',
]);

/** The girl on the cover, with the moon behind her. */
export const BACKLIT: Palette = {
  ...ACTORS,
  ...paletteOf(
    [PAINT.hair, '#4c1c3c #7c3050 #c05c64'],
    [PAINT.skin, '#cc847c #f4b89c'],
    [PAINT.coat, '#34509c #4c84d0 #84c0f0'],
    [PAINT.skirt, '#24286c #4454b8'],
    [PAINT.red, '#8c1840 #d02850 #ff94a4'],
    [PAINT.blush, '#f48488'],
    [PAINT.mouth, '#8c1840'],
  ),
};

/** The inks of the cover's moon. */
export const MOON = { face: '0123', halo: 'ab' } as const;

export const MOONLIGHT: Palette = paletteOf(
  [MOON.face, '#f0c4c0 #f8dcc8 #fdecd4 #fff8e4'],
  [MOON.halo, '#f8c8e014 #f8c8e030'],
);

/** The inks of the drawn words. */
export const LETTER = { edge: '#', side: 's', face: 'abc', wing: 'oOfF' } as const;

export const LETTERS: Palette = paletteOf(
  [LETTER.edge, '#1a1228'],
  [LETTER.side, '#b04484'],
  [LETTER.face, '#ffd0b0 #ffe8c4 #fffaec'],
  [LETTER.wing, '#e85c1c #ff8c28 #ffb440 #ffdc78'],
);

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

export const BEDROOM: Palette = paletteOf(
  [HOME.wall, '#272248 #322a58 #433466 #5c4374 #7e5880'],
  [HOME.floor, '#221a38 #35264a #54406c'],
  [HOME.wood, '#35223e #5c3c54 #906470'],
  [HOME.curtain, '#6c3468 #a44c84 #d16a9a'],
  [HOME.quilt, '#28546c #3c8088 #6cb4a4'],
  [HOME.linen, '#a89cc4 #ece0ec'],
  [HOME.lamp, '#e8c490 #fff3c8'],
  [HOME.cat, '#8880a8 #c8c0dc'],
);

export const BEDROOM_LAMPLIT: Palette = paletteOf(
  [HOME.wall, '#7c4050 #94505c #a86064 #bc7470 #d08c7c'],
  [HOME.floor, '#482438 #743840 #a05848'],
  [HOME.wood, '#743840 #b86848 #f0ac68'],
  [HOME.curtain, '#b84860 #f07878 #ffb090'],
  [HOME.quilt, '#607060 #90a878 #d0d890'],
);
