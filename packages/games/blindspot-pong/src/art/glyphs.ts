/** Each glyph's middle line, as an SVG path of absolute moves, lines and quadratic curves. A capital is 8 high. */
export type Glyphs = Record<string, string>;

const RING = 'M0 2Q0 0 2 0Q4 0 4 2L4 6Q4 8 2 8Q0 8 0 6L0 2';

export const CAPITALS: Glyphs = {
  ' ': 'M1 0',
  '+': 'M0 4L4 4M2 2L2 6',
  '.': 'M0 8L0 8',
  '·': 'M0 4L0 4',
  '–': 'M0 4L3 4',
  '?': 'M0 0L2 0Q4 0 4 2Q4 4 2 4L2 5M2 8L2 8',
  0: RING,
  1: 'M0 0L2 0L2 8M0 8L4 8',
  2: 'M0 0L2 0Q4 0 4 2Q4 4 2 4Q0 4 0 6L0 8L4 8',
  3: 'M0 0L2 0Q4 0 4 2Q4 4 2 4L1 4M2 4Q4 4 4 6Q4 8 2 8L0 8',
  4: 'M0 0L0 3Q0 5 2 5L4 5M4 0L4 8',
  5: 'M4 0L0 0L0 4L2 4Q4 4 4 6Q4 8 2 8L0 8',
  6: 'M3 0L2 0Q0 0 0 2L0 6Q0 8 2 8Q4 8 4 6Q4 4 2 4L0 4',
  7: 'M0 0L4 0L4 1L1 8',
  8: 'M2 4Q0 4 0 2Q0 0 2 0Q4 0 4 2Q4 4 2 4Q0 4 0 6Q0 8 2 8Q4 8 4 6Q4 4 2 4',
  9: 'M1 8L2 8Q4 8 4 6L4 2Q4 0 2 0Q0 0 0 2Q0 4 2 4L4 4',
  A: 'M0 8L0 2Q0 0 2 0Q4 0 4 2L4 8M0 5L4 5',
  B: 'M0 4L2 4Q4 4 4 2Q4 0 2 0L0 0L0 8L2 8Q4 8 4 6Q4 4 2 4',
  C: 'M4 0L2 0Q0 0 0 2L0 6Q0 8 2 8L4 8',
  D: 'M0 8L0 0L1 0Q4 0 4 3L4 5Q4 8 1 8L0 8',
  E: 'M4 0L0 0L0 8L4 8M0 4L3 4',
  F: 'M4 0L0 0L0 8M0 4L3 4',
  G: 'M4 0L2 0Q0 0 0 2L0 6Q0 8 2 8L4 8L4 4L3 4',
  H: 'M0 0L0 8M0 4L4 4M4 0L4 8',
  I: 'M0 0L0 8',
  J: 'M3 0L3 6Q3 8 1 8L0 8',
  K: 'M0 0L0 8M4 0Q4 4 0 4L2 4Q4 4 4 6L4 8',
  L: 'M0 0L0 8L3 8',
  M: 'M0 8L0 0L4 0Q6 0 6 2L6 8M3 0L3 8',
  N: 'M0 8L0 0L2 0Q4 0 4 2L4 8',
  O: RING,
  P: 'M0 8L0 0L2 0Q4 0 4 2L4 3Q4 5 2 5L0 5',
  Q: `${RING}M2 6L4 9`,
  R: 'M0 8L0 0L2 0Q4 0 4 2Q4 4 2 4L0 4M2 4Q4 4 4 6L4 8',
  S: 'M4 0L2 0Q0 0 0 2Q0 4 2 4Q4 4 4 6Q4 8 2 8L0 8',
  T: 'M0 0L4 0M2 0L2 8',
  U: 'M0 0L0 6Q0 8 2 8Q4 8 4 6L4 0',
  V: 'M0 0Q0 5 2 8Q4 5 4 0',
  W: 'M0 0L0 8L4 8Q6 8 6 6L6 0M3 0L3 8',
  X: 'M0 0Q0 2 2 4Q4 6 4 8M4 0Q4 2 2 4Q0 6 0 8',
  Y: 'M0 0L0 2Q0 4 2 4Q4 4 4 2L4 0M2 4L2 8',
  Z: 'M0 0L4 0L4 1L0 7L0 8L4 8',
};

/** How far to the right a glyph reaches. */
export function widthOf(glyph: string): number {
  return Math.max(...(glyph.match(/[\d.]+ [\d.]+/g) ?? []).map(Number.parseFloat));
}
