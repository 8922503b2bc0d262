import type { Font } from '../fonts/font.ts';
import type { Alphabet } from '../vector/lettering.tsx';

/** What a title needs only for words that are not plain English. It loads when a host gives some. */
export interface Worded {
  /** Faces with the accented letters that its own fonts lack. */
  fonts?: readonly Font[];
  /** Its drawn alphabet, and the glyphs that are added to it. */
  lettering?: { alphabet: Alphabet; more: Alphabet['glyphs'] };
  /** Rules that make room for longer words. They outweigh the title's others, in a translated game alone. */
  css?: string;
  /** By key, the placeholders that the title fills although its English has no use for them. */
  spare?: Record<string, readonly string[]>;
}
