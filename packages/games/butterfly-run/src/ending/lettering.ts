import { blankSprite, type Sprite } from '@pocket-arcade/stage';
import { SCRIPT, raise, write, type Alphabet } from '../art/lettering.ts';

const NUMERAL_WIDTH = 20;
/** The most room that the signpost has for a score. */
const SCORE_WIDTH = 84;

const ALPHABET: Alphabet = {
  ...SCRIPT,
  ' ': [13],
  '!': [6, '4,-27! 4,-10!', '4,-1! 4,0!'],
  H: [22, '-5,-24! 0,-28! 0,0!', '14,-28! 14,0!', '-3,-12! 14,-14!'],
  T: [15, '-6,-24! -2,-28 18,-28!', '5,-27! 5,0!'],
  a: [20, '10,-14! 0,-16 -1,1 8,1 10,-8!', '10,-15! 10,0 16,0 19,-6!'],
  d: [20, '10,-14! 0,-16 -1,1 8,1 10,-8!', '10,-28! 10,0 16,0 19,-6!'],
  i: [10, '0,-15! 0,0 6,0 9,-6!', '0,-23! 0,-22!'],
  m: [27, '0,-15! 0,0!', '0,-8! 3,-16 9,-15 9,0!', '9,-8! 12,-16 18,-15 18,0 24,0 26,-6!'],
  o: [18, '5,-15! -1,-15 -1,0 11,0 11,-15 5,-15!'],
  s: [16, '8,-14! 0,-17 -1,-9 9,-6 8,1 -1,-1!'],
  0: [NUMERAL_WIDTH, '6,-24! 0,-24 0,0 12,0 12,-24 6,-24!'],
  1: [NUMERAL_WIDTH, '1,-19! 7,-24! 7,0!', '1,0! 13,0!'],
  2: [NUMERAL_WIDTH, '0,-19! 2,-25 12,-24 11,-14 0,0! 13,0!'],
  3: [NUMERAL_WIDTH, '0,-22! 11,-26 12,-15 5,-13! 13,-11 12,2 0,-2!'],
  4: [NUMERAL_WIDTH, '4,-24! 0,-8! 14,-8!', '10,-20! 10,0!'],
  5: [NUMERAL_WIDTH, '12,-24! 1,-24! 1,-14! 13,-16 13,2 0,-2!'],
  6: [NUMERAL_WIDTH, '10,-24! 0,-22 0,0 12,0 12,-15 1,-12!'],
  7: [NUMERAL_WIDTH, '0,-24! 12,-24! 6,-12 5,0!'],
  8: [NUMERAL_WIDTH, '6,-24! 0,-24 1,-15 13,-10 12,0 0,0 -1,-10 11,-15 12,-24 6,-24!'],
  9: [NUMERAL_WIDTH, '11,-12! 0,-9 0,-24 12,-24 12,-2 2,0!'],
};

/** A heading's two halves: one under the other, or side by side for an upright frame. */
export function makeHeading(first: string, second: string, isTall: boolean): Sprite {
  const heading = isTall ? blankSprite(200, 34) : blankSprite(112, 68);
  const widthOf = (words: string): number =>
    words.split('').reduce((sum, letter) => sum + (ALPHABET[letter]?.[0] ?? 0), 0);

  function writeLine(words: string, baseline: number, most: number): void {
    const size = Math.min(most, (heading.width - (isTall ? 26 : 14)) / widthOf(words));
    write(heading, words, [(heading.width - size * widthOf(words)) / 2 - 1, baseline], size, ALPHABET);
  }

  if (isTall) writeLine(`${first} ${second}`, 29, 0.9);
  else {
    writeLine(first, 32, 1);
    writeLine(second, 62, 0.84);
  }
  return raise(heading);
}

export function makeScore(score: number): Sprite {
  const digits = String(score);
  const size = Math.min(1, SCORE_WIDTH / (NUMERAL_WIDTH * digits.length));
  const sprite = blankSprite(Math.ceil(size * NUMERAL_WIDTH * digits.length) + 9, 33);
  write(sprite, digits, [5, 15 + 12 * size], size, ALPHABET);
  return raise(sprite);
}
