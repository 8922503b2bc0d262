// What loads for words that are not plain English.
import { FREDOKA, FREDOKA_ACCENTS, accentsFor, withMark, type Worded } from '@pocket-arcade/stage';
import { CAPITALS } from '../art/lettering.ts';

export { WORDED_CSS as css } from './styles.ts';

const MARKS = { middle: 6, above: -2.8, below: 13, reach: 2, height: 2 };

/** The cover has no font of its own, and needs one for a word that cannot be drawn. */
export const fonts: Worded['fonts'] = [FREDOKA, ...FREDOKA_ACCENTS];

export const lettering: Worded['lettering'] = {
  alphabet: CAPITALS,
  more: {
    ...accentsFor(CAPITALS.glyphs, () => MARKS, withMark),
    '’': [5, 'M3 0l-1 3'],
    '-': [9, 'M2 7h4.5'],
  },
};
