// What loads for words that are not plain English.
import { FREDOKA, FREDOKA_ACCENTS, accentsFor, withMark, type Worded } from '@pocket-arcade/stage';
import { ALPHABET } from '../art/letters.ts';

export { WORDED_CSS as css } from './styles.ts';

const MARKS = { middle: 5, above: -1.6, below: 13, reach: 2.2, height: 1.7 };

/** The cover has no font of its own, and needs one for a word that cannot be drawn. */
export const fonts: Worded['fonts'] = [FREDOKA, ...FREDOKA_ACCENTS];

export const lettering: Worded['lettering'] = {
  alphabet: ALPHABET,
  more: {
    ...accentsFor(ALPHABET.glyphs, () => MARKS, withMark),
    Œ: [15, 'm13 2h-8a3 3 0 0 0-3 3v4a3 3 0 0 0 3 3h8m-5.5 0v-10m0 5h4.5'],
    '¡': [8, 'm4 2v.1m0 3.9v6'],
    '?': [10, 'm2 4c1-3 6-2.5 6 .5 0 2-3 2-3 3.5m0 4v.1'],
    '¿': [10, 'm8 10c-1 3-6 2.5-6-.5 0-2 3-2 3-3.5m0-4v-.1'],
    ',': [5, 'm2.5 11.5l-.8 2'],
    '’': [5, 'm3 2l-.8 2.5'],
    '-': [8, 'm2 7.5h4'],
  },
};
