// What lies about: keys and doors, hearts, signs, the lamps that are checkpoints, and the bell.
// The grids are in the figures' inks, which palette.ts names.
import type { Colour } from '@pocket-arcade/core';
import { CLEAR, outlined, readSprite, type Sprite } from '@pocket-arcade/stage';
import { GOLD, INK, LOCK_INKS, STAND_IN, STEEL, VIOLET, WOOD, type Tones } from '../palette.ts';
import { grounded, layered, outIn, reinked, remembered, shaded, symmetric } from './sprites.ts';

function coloured(sprite: Sprite, { dark, mid, light }: Tones): Sprite {
  return reinked(sprite, { [STAND_IN.dark]: dark, [STAND_IN.mid]: mid, [STAND_IN.light]: light });
}

/** A key's bow has the same shape as the lock of its door: a ring, a heart, a clover and a star. */
const EMBLEMS: Record<Colour, string> = {
  blue: `
    ..332..
    .32221.
    32...21
    32...21
    22...21
    .22221.
    ..111..`,
  red: `
    .33.22.
    3322221
    3222221
    2222221
    .22221.
    ..221..
    ...1...`,
  green: `
    ..332..
    ..321..
    33.2.32
    3222221
    21.2.11
    ...2...
    ..221..`,
  yellow: `
    ...3...
    ..332..
    3332222
    .32221.
    ..222..
    .22.21.
    .1...1.`,
};

const SHAFT = `
  2..
  2..
  2..
  221
  2..
  221`;

export const key: (colour: Colour) => Sprite = remembered((colour) =>
  outlined(coloured(layered(7, 13, [SHAFT, 3, 7], [EMBLEMS[colour], 0, 0]), LOCK_INKS[colour])),
);

export const door: (colour: Colour) => Sprite = remembered((colour) => {
  const leaf = shaded(14, 17, (x, y) => {
    if (y < 2) return y ? WOOD.mid : WOOD.light;
    if (y === 2 || y === 14) return x % 4 === 1 ? STAND_IN.light : STAND_IN.mid;
    return y === 3 || y === 15 ? STAND_IN.dark : x % 4 === 3 || y === 16 ? WOOD.dark : WOOD.mid;
  });
  const plate = shaded(9, 9, (x, y) => outIn(x, y, 9, 9) < 1.2 && INK.outline);
  return outlined(
    coloured(layered(14, 17, [leaf, 0, 0], [plate, 3, 4], [EMBLEMS[colour], 4, 5]), LOCK_INKS[colour]),
  );
});

const HEART = `
  .PP.rr.
  PwPrrrR
  PPrrrrR
  .rrrrR.
  ..rrR..
  ...R...`;

/** With 0, 1 or 2 of its halves full. */
export const heart: (halves: number) => Sprite = remembered((halves) => {
  const whole = readSprite(HEART);
  const inks = whole.inks.map((ink, index) => (ink === CLEAR || index % 7 < 3.5 * halves ? ink : STEEL.dark));
  return outlined({ ...whole, inks });
});

const SIGN = `
  .oooooooooo.
  oolllllllloo
  olnnlnnnnllo
  ollllllllllo
  olnnnnlnnllo
  oolllllllloo
  .nnnnnnnnnn.
  .....mm.....
  .....nm.....
  .....nm.....`;

export const sign: () => Sprite = remembered(() => grounded(readSprite(SIGN), 10));

const LAMP = `
  .....u
  ...uut
  .uuttt
  utttss
  ..s111
  ..s112
  ..s122
  ..s123
  ..tttt
  ....ts
  ....ut
  ...uut
  .uuutt
  .tttss`;

const UNLIT = { dark: VIOLET.deep, mid: VIOLET.deep, light: VIOLET.dark };
const LAMP_LIGHTS = [
  UNLIT,
  { dark: GOLD.dark, mid: GOLD.mid, light: INK.white },
  { dark: GOLD.mid, mid: GOLD.light, light: INK.white },
];

/** A lantern on a stone. It is dark at beat 0, and flickers between 1 and 2. */
export const lamp: (beat: number) => Sprite = remembered((beat) =>
  grounded(coloured(symmetric(LAMP), LAMP_LIGHTS[beat] ?? UNLIT)),
);

const BELL = `
  .....Yy
  ....Yyl
  ...Yyll
  ...Yyly
  ...Yyly
  ...Yyly
  ..YYyyy
  ..Yylll
  .Yyyyyy
  .YYYYYY
  ......n`;

const BELL_FRAME = `
  .......rrr
  ....rrrPPP
  .rrrPPrrrr
  RRRRRRRRRR
  .onnnnnnnn
  .on.......
  .on.......
  .on.......
  .on.......
  .on.......
  .on.......
  .on.......
  .on.......
  .on.......
  .on.......
  .on.......
  .on.......
  .on.......
  utts......`;

/** `sway` is a pixel to the left or the right. */
export const bell: (sway: number) => Sprite = remembered((sway) =>
  grounded(layered(20, 19, [symmetric(BELL_FRAME), 0, 0], [symmetric(BELL), 3 + sway, 5])),
);
