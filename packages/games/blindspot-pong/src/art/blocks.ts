import type { Point } from '@pocket-arcade/core';

/** Rows of cells, separated by spaces. `.` is empty. */
const GLYPHS: Record<string, string> = {
  0: '### #.# #.# #.# ###',
  1: '##. .#. .#. .#. ###',
  2: '### ..# ### #.. ###',
  3: '### ..# .## ..# ###',
  4: '#.# #.# ### ..# ..#',
  5: '### #.. ### ..# ###',
  6: '### #.. ### #.# ###',
  7: '### ..# ..# .#. .#.',
  8: '### #.# ### #.# ###',
  9: '### #.# ### ..# ###',
  '+': '... .#. ### .#. ...',
  B: '###. #..# ###. #..# ###.',
  D: '###. #..# #..# #..# ###.',
  G: '#### #... #.## #..# ####',
  I: '# # # # #',
  L: '#.. #.. #.. #.. ###',
  N: '#..# ##.# #.## #..# #..#',
  O: '#### #..# #..# #..# ####',
  P: '#### #..# #### #... #...',
  S: '#### #... #### ...# ####',
  T: '### .#. .#. .#. .#.',
};

/** `#` is lit, `+` is in half shade and `-` in deep shade. */
export const TROPHY: string = [
  '...###########...',
  '####--------+####',
  '#..#########++..+',
  '#..#.#######++..+',
  '#..#.#######++..+',
  '.#.#.#######++.+.',
  '..##########+++..',
  '....#.#####++....',
  '.....#####++.....',
  '.......##+.......',
  '.......##+.......',
  '......####+......',
  '....---------....',
  '....+++###++-....',
  '...+++++++++--...',
].join(' ');

/** The cells of a picture that hold a mark. */
export function cellsOf(picture: string, mark = '#'): Point[] {
  return picture
    .split(' ')
    .flatMap((row, y) => row.split('').flatMap((cell, x) => (cell === mark ? [{ x, y }] : [])));
}

export const GLYPH_HEIGHT = 5;

/** Sets digits or capitals in a line, one cell apart. */
export function setInBlocks(text: string): { cells: Point[]; width: number } {
  const cells: Point[] = [];
  let left = 0;
  for (const character of text) {
    const glyph = GLYPHS[character] ?? '. .';
    cells.push(...cellsOf(glyph).map(({ x, y }) => ({ x: left + x, y })));
    left += glyph.indexOf(' ') + 1;
  }
  return { cells, width: left - 1 };
}

/** Cells as the data of an SVG path. */
export function toPath(cells: readonly Point[]): string {
  return cells.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join('');
}
