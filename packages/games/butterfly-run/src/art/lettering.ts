// A slanted script, written with a broad nib. A letter's strokes start from the left of its baseline.
import {
  CLEAR,
  blankSprite,
  fillSprite,
  inkAt,
  limb,
  once,
  outline,
  oval,
  shade,
  stampSprite,
  type Sprite,
} from '@pocket-arcade/stage';
import { LETTER } from '../palette.ts';
import { block } from './loop.ts';
import { paintShape, traceOf, type Corner } from './shapes.ts';

const SLANT = 0.24;
const DEPTH = 2;

export type Alphabet = Record<string, readonly [width: number, ...strokes: string[]]>;

/** The letters of the name. */
export const SCRIPT: Alphabet = {
  R: [25, '2,-26! 2,0!', '-6,-21! -3,-28 17,-29 17,-14 4,-13! 10,-12 13,1 21,1 25,-6!'],
  e: [18, '0,-6! 10,-7 10,-16 0,-15 -1,0 11,1 17,-7!'],
  f: [13, '9,-27! 1,-30 1,-14 1,12 -5,11!', '-2,-14! 7,-14!'],
  l: [10, '0,-28! 0,-8 0,0 6,0 9,-6!'],
  n: [20, '0,-15! 0,0!', '0,-7! 3,-16 10,-15 10,0 16,0 20,-6!'],
  r: [14, '0,-15! 0,0!', '0,-7! 3,-16 8,-14!'],
  t: [11, '0,-24! 0,-8 0,0 6,0 10,-7!', '-3,-16! 7,-16!'],
  u: [20, '0,-15! 0,0 8,0 10,-9!', '10,-15! 10,0 16,0 19,-7!'],
  y: [14, '0,-15! 0,0 8,0 10,-9!', '10,-15! 10,2 10,12 -1,11!'],
};

export function write(
  onto: Sprite,
  words: string,
  [start, baseline]: Corner,
  size: number = 1,
  alphabet: Alphabet = SCRIPT,
): void {
  let left = start;
  for (const letter of words) {
    const [width, ...strokes] = alphabet[letter] ?? [0];
    for (const [x, y] of strokes.flatMap(traceOf)) {
      oval(
        onto,
        [left + size * (x - SLANT * y), baseline + size * y, 2.5 * size, 1.6 * size],
        (_u, _v, _x, row) => shade(LETTER.face, (baseline - row + 2) / (16 * size)),
      );
    }
    left += size * width;
  }
}

/** Gives the letters a pink side and a dark edge, so that they stand on any sky. */
export function raise(face: Sprite): Sprite {
  const solid = blankSprite(face.width, face.height);
  for (let drop = 1; drop <= DEPTH; drop++)
    fillSprite(
      solid,
      [0, 0, face.width, face.height],
      (x, y) => inkAt(face, x, y - drop) !== CLEAR && LETTER.side,
    );
  stampSprite(solid, face, 0, 0);
  return outline(solid, () => LETTER.edge);
}

/** The B is a butterfly from the side: its stem is the body, and its bowls are the wings. */
function paintInitial(onto: Sprite): void {
  for (const wing of ['12,32! 14,18 27,7 42,9 40,24 28,32', '11,32! 26,29 37,36 33,49 16,51 8,46!']) {
    paintShape(onto, wing, (x, y) => shade(LETTER.wing, 1.25 - Math.hypot(x - 12, y - 32) / 26));
    for (const [x, y] of traceOf(`${wing} ${wing.split(' ')[0]}`))
      oval(onto, [x, y, 2.3, 1.7], () => shade(LETTER.face, (50 - y) / 18));
  }
  for (const [x, y] of [
    [32, 15],
    [33, 21],
    [28, 41],
  ] as const)
    oval(onto, [x, y, 1.6, 1.6], () => shade(LETTER.face, 1));
  limb(onto, [15, 15, 11, 32, 7, 49], shade(LETTER.face, 1), 3, 2.2);
  for (const [x, y] of [
    [4, 6],
    [13, 3],
  ] as const) {
    limb(onto, [15, 14, x + 5, y + 2, x, y], shade(LETTER.face, 1), 0.7, 0.7);
    oval(onto, [x, y, 1.8, 1.8], () => shade(LETTER.wing, 0.5));
  }
}

function makeName(): Sprite {
  const name = blankSprite(166, 89);
  paintInitial(name);
  write(name, 'utterfly', [42, 44]);
  write(name, 'Run', [66, 83]);
  for (const [left, top, width] of [
    [34, 64, 22],
    [22, 70, 39],
    [42, 76, 18],
  ] as const) {
    block(name, [left, top, width, 1], shade(LETTER.face, 0));
    block(name, [left - 6, top, 3, 1], shade(LETTER.face, 0));
  }
  return raise(name);
}

export const NAME: () => Sprite = once(makeName);

/** A sprite as one SVG path for each of its inks. */
export function pathsOf({ width, height, inks }: Sprite): Record<string, string> {
  const paths: Record<string, string> = {};
  for (let y = 0; y < height; y++) {
    const row = inks.slice(y * width, (y + 1) * width).join('');
    for (const { 0: run, 1: ink = CLEAR, index: x } of row.matchAll(/([^.])\1*/g))
      paths[ink] = `${paths[ink] ?? ''}M${x} ${y}h${run.length}v1H${x}`;
  }
  return paths;
}
