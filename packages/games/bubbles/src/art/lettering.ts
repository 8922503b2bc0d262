import type { Alphabet } from '@pocket-arcade/stage';

const B = 'v32a14 14 0 1 0 0-.1';
const U = 'v15a13 13 0 0 0 26 0V26';

/** The words that are drawn, by their keys in the text: one stroke, in which every bowl is a bubble. */
export const LETTERING: Record<'name' | 'won', string> = {
  name:
    // b, u, b, b
    `M8 8${B}M50 26${U}M91 8${B}M134 8${B}` +
    // l
    'M177 8v38q0 8 7 8' +
    // e
    'M196 40h27a14 14 0 1 0-4 10' +
    // s
    'M256 29c-20-11-28 8-10 11s10 21-11 11',
  won:
    // Y
    'M8 8v10a14 14 0 0 0 28 0V8M22 32v22' +
    // o
    'M56 26a14 14 0 1 0 .1 0' +
    // u
    `M84 26${U}` +
    // W
    'M138 8v35a11 11 0 0 0 22 0V24v19a11 11 0 0 0 22 0V8' +
    // i
    'M198 28v26M198 12v.1' +
    // n
    'M214 54V39a13 13 0 0 1 26 0v15' +
    // !
    'M257 8v30M257 54v.1',
};

/** The tally's figures, in the same stroke. A space takes no room. */
export const FIGURES: Alphabet = {
  height: 16,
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
    ' ': [0, ''],
  },
};
