// Each creature is a body and a face, so that all six can feel everything, alive or dead.
import type { Species } from '@pocket-arcade/core';
import { inkAt, outlined, type Sprite } from '@pocket-arcade/stage';
import { layered, reinked, remembered, shaded, symmetric } from './sprites.ts';

export type Feeling = 'calm' | 'asleep' | 'cross' | 'glad' | 'hurt' | 'shy' | 'sad';
/** A feeling shows on the face, which `away` turns from us. */
export type Look = Feeling | 'away';
/** `baby` is a very small slime. */
export type Body = Species | 'baby';

/** Left halves. */
const FACES: Record<Feeling, string> = {
  calm: '.... .e.. .e.. f..m',
  asleep: '.... .... .ee. f...',
  cross: 'ee.. .ee. .ee. ...m',
  glad: '.e.. e.e. .... f..R',
  hurt: '.e.. ..e. .e.. ...m',
  shy: '.... .... .ee. ff..',
  sad: '.... .ee. .ee. .c..',
};

interface Build {
  /** The left half of the body, at rest and when it stirs. */
  halves: readonly [string, string];
  /** The row that the face begins on. */
  faceRow: number;
  /** Inks of the face, and what they become. */
  faceInks?: readonly [string, string];
  /** Its back: the left half of what is drawn in place of a face, and inks of the body that change. */
  back: readonly [half: string, row: number, from?: string, to?: string];
  /** What is not the same on both sides. */
  extra?: readonly [string, number, number];
}

const HOPPER = '...wwww ..wwwww .wwwwww .wwwwww .wwwwww .Wwwwww ..WWwww';
const NIGHTHOPPER = '.vvvvvv .vvvvvv .Vvvvvv ..VVvxx';
const HELMET = '....uuu ..uuuuu .uuuttt .utDDDD .tDDDDD .tDDDDD .ttDDDD ..stttu';
const BULB = '....fff ..fffff .ffffff .ffffff .Ffffff .Fwffww ..Wwwww ...WWww';

const BUILDS: Record<Body, Build> = {
  // A custard, with its caramel.
  slime: {
    halves: [
      '....nnn ...nooo ..nnnnn ..ynyyn ..lyyyy .lyyyyy .lyyyyy .yyyyyy yyyyyyy Yyyyyyy .YYYYYY',
      '....... ....nnn ..nnooo ..nnnnn .lynyyn .lyyyyy lyyyyyy yyyyyyy yyyyyyy Yyyyyyy YYYYYYY',
    ],
    faceRow: 5,
    back: ['..y.nyn ..y.nyy ....yyy', 4],
    extra: ['.g rP Rr', 6, -2],
  },
  baby: {
    halves: ['...no ..nnn .lyyy .lyyy yyyyy Yyyyy .YYYY', '..... ..nno .lnnn lyyyy yyyyy Yyyyy YYYYY'],
    faceRow: 2,
    back: ['..nyn', 2],
  },
  hopper: {
    halves: [
      `..ww... .wfw... .wfw... .wfww.. ..wfw.. ..wfw.. ${HOPPER} .wwWWWW www....`,
      `....... .www... wwffw.. w.wfw.. ..wfw.. ..wfw.. ${HOPPER} ..wWWWW ..ww...`,
    ],
    faceRow: 8,
    faceInks: ['m', 'F'],
    back: ['.....WW ....Www ....Www .....WW', 10, 'f', 'W'],
  },
  nighthopper: {
    halves: [
      `x...... xv..... xFv.... vFFv... .vFvxxx .vvxvvv .vvvvvv ${NIGHTHOPPER} .xxVVxx xxx....`,
      `....... xx..... xFvv... .vFFv.. .vvvxxx .vvxvvv .vvvvvv ${NIGHTHOPPER} ..xVVxx ..xx...`,
    ],
    faceRow: 6,
    faceInks: ['ewm', 'ywD'],
    back: ['.....xx .....xw .....Vx', 8, 'F', 'V'],
  },
  knight: {
    halves: [
      `${HELMET} .utBbby ut.Bbyy .s.BBby ...ts.. ..tts..`,
      `${HELMET} uutBbby ts.Bbyy ...BBby ..tts.. .......`,
    ],
    faceRow: 3,
    faceInks: ['efm', 'lDD'],
    back: ['......u ......u ......u .....ss', 3, 'Dy', 'tb'],
    extra: ['...ccb. ..cbbbB .cbB..B .bB....', 5, -4],
  },
  // A turnip.
  spitter: {
    halves: [
      `.jj.... jggj..j .Gggj.g ...GGgg ${BULB} .ggj.WW gGG....`,
      `....... .jjj..j jgggj.g G..GGgg ${BULB} gggj.WW .GG....`,
    ],
    faceRow: 6,
    back: ['....F.. ...F... ...F... ...F... ...W...', 5],
  },
  moth: {
    halves: [
      '.....oo... ......oo.. cc......o. cbcc..wwww cbbbcwwwww cbywbwwwww cbyybwwwww .cbbbwwwww ..BBBWwwww .cbbBlWlwl .cbB..llll ..c....WWW',
      '.....oo... ......oo.. ........o. ......wwww ....cwwwww ..ccbwwwww .cbbbwwwww cbywbwwwww cbyybWwwww .cbbBlWlwl ..cbB.llll ...cB..WWW',
    ],
    faceRow: 4,
    back: ['......cc.. ......bbco ......bbBw ......bBBo ......BB.w .........o', 5],
  },
};

const HEADROOM = 4;

function portrait(body: Body, look: Look, isStirring: boolean, glance: number): Sprite {
  const { halves, faceRow, faceInks = ['', ''], back, extra } = BUILDS[body];
  const bare = symmetric(halves[isStirring ? 1 : 0]);
  const { width, height } = bare;
  const sag = (body === 'slime' || body === 'baby') && isStirring ? 1 : 0;
  const topping = extra !== undefined && ([extra[0], extra[1], HEADROOM + extra[2] + sag] as const);
  if (look === 'away') {
    const [half, row, from = '', to = ''] = back;
    const behind = reinked(bare, from, to);
    return layered(width, height + HEADROOM, [behind, 0, HEADROOM], topping, [
      symmetric(half),
      0,
      HEADROOM + row + sag,
    ]);
  }
  const [middle, top] = [width / 2 + glance, HEADROOM + faceRow + sag];
  return layered(
    width,
    height + HEADROOM,
    [bare, 0, HEADROOM],
    topping,
    [reinked(symmetric(FACES[look]), ...(look === 'sad' ? (['', ''] as const) : faceInks)), middle - 4, top],
    body === 'spitter' && ['.FF. FkkF .FF.', middle - 2, top + 3],
    look === 'shy' && body === 'nighthopper' && [symmetric('.xx. xxxx xxxV VVV.'), middle - 4, top + 1],
  );
}

/** `glance` turns the face left or right by a pixel, and `squash` takes rows off its height. */
export const creature: (
  body: Body,
  look: Look,
  isStirring: boolean,
  glance: number,
  squash: number,
) => Sprite = remembered((body, look, isStirring, glance, squash) => {
  const whole = portrait(body, look, isStirring, glance);
  const { width, height } = whole;
  // The rows go from above the face, or come there, so that it keeps its look.
  const waist = HEADROOM + BUILDS[body].faceRow - Math.max(squash, 1);
  return outlined(
    shaded(width, height - squash, (x, y) => inkAt(whole, x, y < waist ? y : Math.max(y + squash, waist))),
  );
});

const TAILS = [
  'uuuuuuuuuu .uuuuuuuu. ..cuuuuu.. ....cuuu.. ...ccu.... .cc.......',
  'uuuuuuuuuu .uuuuuuuu. ..uuuuuc.. ..uuuc.... ....ucc... .......cc.',
] as const;
const HALO = '.OOOO. O....O .OOOO.';

/** The same creature, with a wisp for its feet, under a halo. */
export const ghost: (species: Species, isStirring: boolean, glance: number) => Sprite = remembered(
  (species, isStirring, glance) => {
    const whole = portrait(species, 'sad', false, glance);
    const [width, hem] = [whole.width, whole.height - 2];
    const above = layered(width, hem, [whole, 0, 0]);
    const sheet = layered(width, hem + 6, [above, 0, 0], [TAILS[isStirring ? 1 : 0], width / 2 - 5, hem]);
    return layered(
      width + 2,
      hem + 10,
      [outlined(sheet), 0, 2],
      [HALO, width / 2 - 2, species === 'slime' || species === 'knight' ? 0 : 2],
    );
  },
);
