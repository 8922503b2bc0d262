// Each creature is a body and a face, so that all six can feel everything, alive or dead.
import type { Species } from '@pocket-arcade/core';
import { inkAt, outlined, type Sprite } from '@pocket-arcade/stage';
import { layered, reinked, remembered, shaded, symmetric } from './sprites.ts';

export type Feeling = 'calm' | 'asleep' | 'cross' | 'glad' | 'hurt' | 'shy' | 'sad';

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
  /** What is not the same on both sides. */
  extra?: readonly [string, number, number];
}

const HOPPER = '...wwww ..wwwww .wwwwww .wwwwww .wwwwww .Wwwwww ..WWwww';
const NIGHTHOPPER = '.vvvvvv .vvvvvv .Vvvvvv ..VVvxx';
const HELMET = '....uuu ..uuuuu .uuuttt .utDDDD .tDDDDD .tDDDDD .ttDDDD ..stttu';
const BULB = '....fff ..fffff .ffffff .ffffff .Ffffff .Fwffww ..Wwwww ...WWww';

const BUILDS: Record<Species, Build> = {
  // A custard, with its caramel.
  slime: {
    halves: [
      '....nnn ...nooo ..nnnnn ..ynyyn ..lyyyy .lyyyyy .lyyyyy .yyyyyy yyyyyyy Yyyyyyy .YYYYYY',
      '....... ....nnn ..nnooo ..nnnnn .lynyyn .lyyyyy lyyyyyy yyyyyyy yyyyyyy Yyyyyyy YYYYYYY',
    ],
    faceRow: 5,
    extra: ['.g rP Rr', 6, -2],
  },
  hopper: {
    halves: [
      `..ww... .wfw... .wfw... .wfww.. ..wfw.. ..wfw.. ${HOPPER} .wwWWWW www....`,
      `....... .www... wwffw.. w.wfw.. ..wfw.. ..wfw.. ${HOPPER} ..wWWWW ..ww...`,
    ],
    faceRow: 8,
    faceInks: ['m', 'F'],
  },
  nighthopper: {
    halves: [
      `x...... xv..... xFv.... vFFv... .vFvxxx .vvxvvv .vvvvvv ${NIGHTHOPPER} .xxVVxx xxx....`,
      `....... xx..... xFvv... .vFFv.. .vvvxxx .vvxvvv .vvvvvv ${NIGHTHOPPER} ..xVVxx ..xx...`,
    ],
    faceRow: 6,
    faceInks: ['ewm', 'ywD'],
  },
  knight: {
    halves: [
      `${HELMET} .utBbby ut.Bbyy .s.BBby ...ts.. ..tts..`,
      `${HELMET} uutBbby ts.Bbyy ...BBby ..tts.. .......`,
    ],
    faceRow: 3,
    faceInks: ['efm', 'lDD'],
    extra: ['...ccb. ..cbbbB .cbB..B .bB....', 5, -4],
  },
  // A turnip.
  spitter: {
    halves: [
      `.jj.... jggj..j .Gggj.g ...GGgg ${BULB} .ggj.WW gGG....`,
      `....... .jjj..j jgggj.g G..GGgg ${BULB} gggj.WW .GG....`,
    ],
    faceRow: 6,
  },
  moth: {
    halves: [
      '.....oo... ......oo.. cc......o. cbcc..wwww cbbbcwwwww cbywbwwwww cbyybwwwww .cbbbwwwww ..BBBWwwww .cbbBlWlwl .cbB..llll ..c....WWW',
      '.....oo... ......oo.. ........o. ......wwww ....cwwwww ..ccbwwwww .cbbbwwwww cbywbwwwww cbyybWwwww .cbbBlWlwl ..cbB.llll ...cB..WWW',
    ],
    faceRow: 4,
  },
};

const HEADROOM = 4;

function portrait(species: Species, feeling: Feeling, isStirring: boolean, glance: number): Sprite {
  const { halves, faceRow, faceInks = ['', ''], extra } = BUILDS[species];
  const body = symmetric(halves[isStirring ? 1 : 0]);
  const face = reinked(symmetric(FACES[feeling]), ...(feeling === 'sad' ? (['', ''] as const) : faceInks));
  const middle = body.width / 2 + glance;
  const sag = species === 'slime' && isStirring ? 1 : 0;
  const isPeeking = feeling === 'shy' && species === 'nighthopper';
  return layered(
    body.width,
    body.height + HEADROOM,
    [body, 0, HEADROOM],
    extra !== undefined && [extra[0], extra[1], HEADROOM + extra[2] + sag],
    [face, middle - 4, HEADROOM + faceRow + sag],
    species === 'spitter' && ['.FF. FkkF .FF.', middle - 2, HEADROOM + faceRow + 3],
    isPeeking && [symmetric('.xx. xxxx xxxV VVV.'), middle - 4, HEADROOM + faceRow + 1],
  );
}

/** `glance` turns the face left or right by a pixel, and `squash` takes rows off its height. */
export const creature: (
  species: Species,
  feeling: Feeling,
  isStirring: boolean,
  glance: number,
  squash: number,
) => Sprite = remembered((species, feeling, isStirring, glance, squash) => {
  const whole = portrait(species, feeling, isStirring, glance);
  const { width, height } = whole;
  // The rows go from above the face, or come there, so that it keeps its look.
  const waist = HEADROOM + BUILDS[species].faceRow - Math.max(squash, 1);
  return outlined(
    shaded(width, height - squash, (x, y) => inkAt(whole, x, y < waist ? y : Math.max(y + squash, waist))),
  );
});

const TAIL_ROWS = 4;

/** The same creature, which ends in a ragged hem, under a halo. */
export const ghost: (species: Species, isStirring: boolean, glance: number) => Sprite = remembered(
  (species, isStirring, glance) => {
    const whole = portrait(species, 'sad', isStirring, glance);
    const { width, height } = whole;
    const hem = height - 2;
    const sheet = shaded(width, hem + TAIL_ROWS, (x, y) => {
      if (y < hem) return inkAt(whole, x, y);
      const length = TAIL_ROWS - Math.abs(((x + (isStirring ? 2 : 0)) % 4) - 2);
      return Math.abs(x + 0.5 - width / 2) < 5 && y - hem < length && 'u';
    });
    return layered(
      width + 2,
      sheet.height + 2,
      [outlined(sheet), 0, 0],
      ['.wwww. w....w .wwww.', width / 2 - 2, 0],
    );
  },
);
