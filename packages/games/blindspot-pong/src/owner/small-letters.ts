import type { Font } from '@pocket-arcade/stage';
import type { Glyphs } from '../art/glyphs.ts';
import { typeface } from '../art/typeface.ts';
import { FAMILY } from '../palette.ts';

const BOWL = 'M0 4Q0 2 2 2Q4 2 4 4L4 6Q4 8 2 8Q0 8 0 6L0 4';
const LEFT_BOWL = 'M4 2L2 2Q0 2 0 4L0 6Q0 8 2 8L4 8';
const RIGHT_BOWL = 'M0 2L2 2Q4 2 4 4L4 6Q4 8 2 8L0 8';
const ARCH = 'M0 2L2 2Q4 2 4 4L4 8';
const CUP = 'M0 2L0 6Q0 8 2 8L4 8';
const TAIL = 'M4 2L4 8.4Q4 10.4 2 10.4L1 10.4';
const DOT = 'M0 8L0 8';
const APOSTROPHE = 'M0 0L0 2';

export const SMALL_GLYPHS: Glyphs = {
  a: 'M0.6 2L2 2Q4 2 4 4L4 8L1.6 8Q0 8 0 6.4Q0 4.8 1.6 4.8L4 4.8',
  b: `M0 0L0 8${RIGHT_BOWL}`,
  c: 'M3.4 2L2 2Q0 2 0 4L0 6Q0 8 2 8L3.4 8',
  d: `M4 0L4 8${LEFT_BOWL}`,
  e: 'M0 5L4 5L4 4Q4 2 2 2Q0 2 0 4L0 6Q0 8 2 8L3.4 8',
  f: 'M3 0Q1 0 1 2L1 8M0 2.6L3 2.6',
  g: LEFT_BOWL + TAIL,
  h: `M0 0L0 8${ARCH}`,
  i: 'M0 2.4L0 8M0 0L0 0',
  j: 'M1 2.4L1 9Q1 10.4 0 10.4M1 0L1 0',
  k: 'M0 0L0 8M3.4 2L0 5.4M1.2 4.6L3.6 8',
  l: 'M0 0L0 6.6Q0 8 1 8',
  m: 'M0 8L0 2L4 2Q6 2 6 4L6 8M3 2L3 8',
  n: `M0 2L0 8${ARCH}`,
  o: BOWL,
  p: `M0 2L0 10.4${RIGHT_BOWL}`,
  q: `M4 2L4 10.4${LEFT_BOWL}`,
  r: 'M0 8L0 4Q0 2 2 2L2.6 2',
  s: 'M3.2 2L1.6 2Q0 2 0 3.5Q0 5 1.8 5Q3.6 5 3.6 6.5Q3.6 8 2 8L0 8',
  t: 'M1 0.4L1 6Q1 8 3 8M0 2.2L3 2.2',
  u: `${CUP}M4 2L4 8`,
  v: 'M0 2L2 8L4 2',
  w: 'M0 2L0 8L4 8Q6 8 6 6L6 2M3 2L3 8',
  x: 'M0 2L4 8M4 2L0 8',
  y: CUP + TAIL,
  z: 'M0 2L3.6 2L0 8L3.6 8',
  ',': 'M0.4 8L0 9.4',
  ':': `M0 3L0 3${DOT}`,
  ';': 'M0.4 3L0.4 3M0.4 8L0 9.4',
  '!': `M0 0L0 5${DOT}`,
  '…': `${DOT}M2.4 8L2.4 8M4.8 8L4.8 8`,
  '-': 'M0 4.6L2 4.6',
  "'": APOSTROPHE,
  '’': APOSTROPHE,
  '/': 'M0 9L3 0',
  '(': 'M1.6 0Q0 1.6 0 4.6Q0 7.6 1.6 9.2',
  ')': 'M0 0Q1.6 1.6 1.6 4.6Q1.6 7.6 0 9.2',
};

/** The rest of the typeface, which only a host's own sentences need. */
export const SMALL_LETTERS: Font = typeface(`${FAMILY} Text`, SMALL_GLYPHS);
