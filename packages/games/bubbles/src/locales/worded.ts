// What loads for words that are not plain English.
import {
  FREDOKA,
  FREDOKA_ACCENTS,
  accentsFor,
  withMark,
  type Alphabet,
  type Worded,
} from '@pocket-arcade/stage';
import { ALPHABET } from '../art/lettering.ts';

export { WORDED_CSS as css } from './styles.ts';

const DOTLESS_I = 'M3 6v8';

/** The small letters that the English cover does without. */
const REST: Alphabet['glyphs'] = {
  G: [12, 'M6 6a4 4 0 1 0 .01 0M10 6v8q0 5-7 4'],
  I: [6, `${DOTLESS_I}M3 2.2v.1`],
  J: [6, 'M3.5 6v9q0 3-3 3M3.5 2.2v.1'],
  K: [10, 'M2 2v12M8 6l-5.5 4.5L8.5 14'],
  Q: [12, 'M6 6a4 4 0 1 0 .01 0M10 6v12'],
  V: [11, 'M2 6l3.5 8L9 6'],
  W: [16, 'M2 6v5a3 3 0 0 0 6 0V6v5a3 3 0 0 0 6 0V6'],
  X: [11, 'M2 6l7 8M9 6l-7 8'],
  Z: [11, 'M2 6h7l-7 8h7'],
  ',': [5, 'M2.8 13.6L2 16'],
  '’': [5, 'M3 2l-.8 3'],
  '-': [8, 'M2 10h4'],
};

/** The cover has no font of its own, and needs one for a word that cannot be drawn. */
export const fonts: Worded['fonts'] = [FREDOKA, ...FREDOKA_ACCENTS];

export const lettering: Worded['lettering'] = {
  alphabet: ALPHABET,
  more: {
    ...REST,
    ...accentsFor<Alphabet['glyphs'][string]>(
      { ...ALPHABET.glyphs, ...REST, I: [6, DOTLESS_I] },
      ([advance]) => ({ middle: advance / 2, above: 3, below: 15, reach: 2, height: 1.8 }),
      withMark,
    ),
  },
};

export const spare: Worded['spare'] = { outcome: ['seconds'] };
