// What lies about: keys and doors, hearts, signs, the lamps that are checkpoints, the bell, and blood.
import type { Colour } from '@pocket-arcade/core';
import { outlined, readSprite, type Sprite } from '@pocket-arcade/stage';
import { LOCK_INKS } from '../palette.ts';
import {
  grounded,
  layered,
  outIn,
  oval,
  reinked,
  remembered,
  shaded,
  symmetric,
  type Layer,
} from './sprites.ts';

/** A key's bow has the same shape as the lock of its door: a ring, a heart, a clover and a star. */
const EMBLEMS: Record<Colour, string> = {
  blue: '..332.. .32221. 32...21 32...21 22...21 .22221. ..111..',
  red: '.33.22. 3322221 3222221 2222221 .22221. ..221.. ...1...',
  green: '..332.. ..321.. 33.2.32 3222221 21.2.11 ...2... ..221..',
  yellow: '...3... ..332.. 3332222 .32221. ..222.. .22.21. .1...1.',
};

export const key: (colour: Colour) => Sprite = remembered((colour) =>
  outlined(
    reinked(
      layered(7, 13, ['2.. 2.. 2.. 221 2.. 221', 3, 7], [EMBLEMS[colour], 0, 0]),
      '123',
      LOCK_INKS[colour],
    ),
  ),
);

export const door: (colour: Colour) => Sprite = remembered((colour) => {
  const leaf = shaded(14, 17, (x, y) => {
    if (y < 2) return y ? 'n' : 'o';
    if (y === 2 || y === 14) return x % 4 === 1 ? '3' : '2';
    return y === 3 || y === 15 ? '1' : x % 4 === 3 || y === 16 ? 'm' : 'n';
  });
  const plate = shaded(9, 9, (x, y) => outIn(x, y, 9, 9) < 1.2 && 'k');
  return outlined(
    reinked(layered(14, 17, [leaf, 0, 0], [plate, 3, 4], [EMBLEMS[colour], 4, 5]), '123', LOCK_INKS[colour]),
  );
});

const HEART = '.PP.rr. PwPrrrR PPrrrrR .rrrrR. ..rrR.. ...R...';

/** With 0, 1 or 2 of its halves full. */
export const heart: (halves: number) => Sprite = remembered((halves) => {
  const whole = readSprite(HEART);
  const inks = whole.inks.map((ink, index) => (ink === '.' || index % 7 < 3.5 * halves ? ink : 's'));
  return outlined({ ...whole, inks });
});

export const sign: () => Sprite = remembered(() =>
  grounded(
    readSprite(
      '.oooooooooo. oolllllllloo olnnlnnnnllo ollllllllllo olnnnnlnnllo oolllllllloo .nnnnnnnnnn. .....mm..... .....nm..... .....nm.....',
    ),
    10,
  ),
);

/** A lantern on a stone. It is dark at beat 0, and flickers between 1 and 2. */
export const lamp: (beat: number) => Sprite = remembered((beat) => {
  const frame = symmetric(
    '.....u ...uut .uuttt utttss ..s111 ..s112 ..s122 ..s123 ..tttt ....ts ....ut ...uut .uuutt .tttss',
  );
  return grounded(reinked(frame, '123', ['DDV', 'Yyw', 'ylw'][beat] ?? ''));
});

const BELL = '.....Yy ....Yyl ...Yyll ...Yyly ...Yyly ...Yyly ..YYyyy ..Yylll .Yyyyyy .YYYYYY ......n';

/** `sway` is a pixel to the left or the right. */
export const bell: (sway: number) => Sprite = remembered((sway) => {
  const frame = symmetric(
    `.......rrr ....rrrPPP .rrrPPrrrr RRRRRRRRRR .onnnnnnnn ${'.on....... '.repeat(13)} utts......`,
  );
  return grounded(layered(20, 19, [frame, 0, 0], [symmetric(BELL), 3 + sway, 5]));
});

export const POOL_SIZES = 5;

export const pool: (size: number, variant: number) => Sprite = remembered((size, variant) => {
  const [width, height, side] = [6 + 2 * size, 4 + size, variant === 1 ? -1 : 1];
  const blot = (across: number, up: number, x: number, y: number): Layer => [
    layered(across, up, [oval(across, up, 'R'), 0, 0], [oval(across - 2, up - 2, 'r'), 1, 1]),
    13 + x - across / 2,
    8 + y - up / 2,
  ];
  return layered(
    26,
    16,
    size > 1 && blot(4 + size, 2 + size, side * 1.6 * size, 2 - variant),
    size > 2 && blot(2 + size, 4, -side * 1.7 * size, 1 + variant),
    blot(width, height, 0, 0),
    size > 2 && ['PP', 10, 6],
    [
      'R..................... ...................... .....................R ..RR..................',
      2,
      3 + 3 * variant,
    ],
  );
});
