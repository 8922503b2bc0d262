/** Capitals and figures as if cut with scissors. Each is a width and a path, with its top at 0. */
const GLYPHS: Record<string, readonly [number, string]> = {
  A: [16, 'M0 20 5 0h6l5 20h-5l-1-4H6l-1 4M6.5 12h3L8 6'],
  B: [14, 'M0 0h6c9 0 8 8 4 9 6 2 5 11-3 11H1M5 4v4c5 0 4-4 0-4M5 12v4c6 0 5-5 0-4'],
  C: [13, 'M13 1v5Q5 3 5 10t8 4v5Q0 23 0 10T13 1'],
  D: [14, 'M0 0h4c13 0 13 20 1 20H1M5 5v10c5 0 5-10 0-10'],
  E: [12, 'M0 0h12l-1 5H5v3l5-1v5H5v3l7-1v6H1'],
  F: [12, 'M0 0h12l-1 5H5v3h5v5H5v7H1'],
  G: [15, 'M13 1v5Q5 3 5 10q0 6 5 5v-2H8V9h7v10Q0 24 0 10 0-3 13 1'],
  H: [14, 'M0 0h5v8h4V0h5l-1 20H9v-7H5v7H0'],
  I: [6, 'M0 0h6L5 20H1'],
  J: [11, 'M6 0h5v13q0 9-11 7v-5q6 1 6-2'],
  K: [14, 'M0 0h5v7l4-7h6L9 9l6 11H9l-4-8v8H1'],
  L: [11, 'M0 0h5v15l6-1v6H1'],
  M: [18, 'M0 20 1 0h5l3 9 3-9h5l1 20h-5V10l-3 8H8l-3-8v10'],
  N: [14, 'M0 20V0h5l4 10V0h5l-1 20H9L5 10v10'],
  O: [16, 'M8 0c11 0 10 20 0 20S-3 0 8 0M8 5c-4 0-4 10 0 10s4-10 0-10'],
  P: [13, 'M0 0h6c10 0 10 14-1 14v6H1M5 4v6c5 0 5-6 0-6'],
  Q: [16, 'M8 0c11 0 10 20 0 20S-3 0 8 0M8 5c-4 0-4 10 0 10s4-10 0-10M8 14l3-2 6 7-4 2'],
  R: [14, 'M0 0h6c9 0 9 10 4 12l5 8H9l-4-7v7H1M5 4v5c5 0 5-5 0-5'],
  S: [13, 'M12 1l-1 5C4 3 4 7 8 8c8 3 6 15-8 11l1-5c7 3 8-1 4-2C-3 9-1-3 12 1'],
  T: [14, 'M0 0h14v5H9v15H4l1-15H0'],
  U: [14, 'M0 0h5v12c0 4 4 4 4 0V0h5v12c0 11-14 11-14 0'],
  V: [15, 'M0 0h5l3 12 2-12h5l-5 20H5'],
  W: [20, 'M0 0h5l1 11 2-9h4l2 9 1-11h5l-3 20h-5l-2-8-2 8H3'],
  X: [15, 'M0 0h5l3 6 2-6h5l-4 10 4 10H9l-2-6-2 6H0l4-10'],
  Y: [14, 'M0 0h5l2 7 3-7h5L9 13v7H4v-7'],
  Z: [13, 'M1 0h12v4L6 15h7v5H0v-4L7 5H1'],
  0: [14, 'M7 0c9 0 9 20 0 20S-2 0 7 0M7 5c-3 0-3 10 0 10s3-10 0-10'],
  1: [14, 'M1 3l5-3h5l-1 20H5V6L2 8'],
  2: [14, 'M0 2c12-7 17 6 7 13h6v5H0v-4C11 7 7 3 1 7'],
  3: [14, 'M1 0h12v4L9 8c7 3 5 15-9 12v-5c9 2 9-4 3-3V9l3-4H1'],
  4: [14, 'M6 0h6v12h2v4h-2v4H7v-4H0v-4M7 6l-3 6h3'],
  5: [14, 'M2 0h10v5H6v2c11 1 9 16-6 13v-5c9 2 10-5 1-3'],
  6: [14, 'M5 0h6L8 7c8 1 7 13-1 13S-1 13 1 8M7 11c-3 0-3 5 0 5s3-5 0-5'],
  7: [14, 'M0 0h13v4L7 20H2L7 5H0'],
  8: [14, 'M3 9C-4-3 18-3 11 9c11 15-19 15-8 0M7 4c-3 0-3 4 0 4s3-4 0-4M7 12c-3 0-3 4 0 4s3-4 0-4'],
  9: [14, 'M9 20H3l3-7C-2 12-1 0 7 0s8 7 6 12M7 4c-3 0-3 5 0 5s3-5 0-5'],
  '+': [12, 'M4 4h4v4h4v4H8v4H4v-4H0V8h4'],
  '-': [9, 'M0 9l9-1v4l-9 1'],
  ' ': [4, ''],
};

export const LETTER_HEIGHT = 20;
const GAP = 1.4;

export interface Line {
  width: number;
  letters: { x: number; path: string }[];
}

/** Sets a line in capitals. It is null if the text needs a character that has not been cut. */
export function setLine(text: string): Line | null {
  const letters: Line['letters'] = [];
  let x = 0;
  for (const character of text.toUpperCase().replaceAll(/\s/g, ' ')) {
    const glyph = GLYPHS[character];
    if (!glyph) return null;
    letters.push({ x, path: glyph[1] });
    x += glyph[0] + GAP;
  }
  return { width: x, letters };
}
