import type { Alphabet } from '@pocket-arcade/stage';

const B = 'v32a14 14 0 1 0 0-.1';
const U = 'v15a13 13 0 0 0 26 0V26';

/** The title: one stroke, in which every bowl is a bubble. */
export const NAME: string =
  // b, u, b, b
  `M8 8${B}M50 26${U}M91 8${B}M134 8${B}` +
  // l
  'M177 8v38q0 8 7 8' +
  // e
  'M196 40h27a14 14 0 1 0-4 10' +
  // s
  'M256 29c-20-11-28 8-10 11s10 21-11 11';

const BOWL = 'M6 6a4 4 0 1 0 .01 0';
const ARCH = 'M2 14v-4a4 4 0 0 1 8 0v4';
const CUP = 'M2 6v4a4 4 0 0 0 8 0V6';

/** The figures, and the small letters that the cover needs, in the same stroke. */
export const ALPHABET: Alphabet = {
  height: 20,
  glyphs: {
    0: [12, 'M2 6a4 4 0 0 1 8 0v4a4 4 0 0 1-8 0z'],
    1: [12, 'M3 5l4-3v12'],
    2: [12, 'M2 5C3 0 12 1 9 7L2 14h8'],
    3: [12, 'M3 3C10-1 12 8 6 8C13 8 10 17 2 13'],
    4: [12, 'M8 14V2L2 11h8'],
    5: [12, 'M9 2H3v5C13 4 12 17 2 13'],
    6: [12, 'M7 2Q2 5 2 10a4 4 0 1 0 0-.1'],
    7: [12, 'M2 2h8L5 14'],
    8: [12, 'M6 7C0 7 2 2 6 2S12 7 6 7S1 14 6 14S12 7 6 7'],
    9: [12, 'M5 14Q10 11 10 6a4 4 0 1 0 0 .1'],
    '/': [12, 'M8 2L4 14'],
    '.': [5, 'M2.5 14v.1'],
    ' ': [5, ''],
    A: [12, `${BOWL}M10 6v8`],
    B: [12, `${BOWL}M2 2v8`],
    C: [11, 'M9 7.3a4 4 0 1 0 0 5.4'],
    D: [12, `${BOWL}M10 2v12`],
    E: [12, 'M2 10h8a4 4 0 1 0-1.2 2.9'],
    F: [8, 'M3 14V5q0-3 4-3M1.2 7h5'],
    H: [12, `${ARCH}M2 2v8`],
    L: [6, 'M2 2v9q0 3 2.5 3'],
    M: [16, 'M2 14V9a3 3 0 0 1 6 0v5V9a3 3 0 0 1 6 0v5'],
    N: [12, ARCH],
    O: [12, BOWL],
    P: [12, `${BOWL}M2 10v8`],
    R: [8, 'M2 14v-4q0-4 4.6-4'],
    S: [10, 'M8 7C2 4 0 9 5 10s3 6-3 3'],
    T: [8, 'M3 3v8q0 3 3.5 3M1.2 6.5h5'],
    U: [12, CUP],
    Y: [12, `${CUP}v8q0 5-7 4`],
  },
};
