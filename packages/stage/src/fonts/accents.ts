// Accents for a title's drawn letters, as strokes that each alphabet places and draws in its own hand.
import type { Point } from '@pocket-arcade/core';

/** By combining character. Each stroke is points from -1 to 1 across, and from 0 to 1 away from the letter. */
const ABOVE: Partial<Record<string, string>> = {
  '\u0300': '-.6,1 .4,0',
  '\u0301': '-.4,0 .6,1',
  '\u0302': '-1,0 0,1 1,0',
  '\u0303': '-1.1,.1 -.45,.8 .45,.2 1.1,.9',
  '\u0307': '0,.4 0,.45',
  '\u0308': '-1,.4 -1,.45;1,.4 1,.45',
  '\u030a': '0,-.2 -.6,.5 0,1.1 .6,.5 0,-.2',
  '\u030b': '-1,0 -.4,1;.5,0 1.1,1',
  '\u030c': '-1,1 0,0 1,1',
};
const BELOW: Partial<Record<string, string>> = {
  '\u0327': '.1,0 .4,.7 -.4,1.2',
  '\u0328': '1,0 .5,.8 1.1,1.2',
};

/** Where a letter's marks go, in its alphabet's units. */
export interface MarkPlace {
  middle: number;
  /** The foot of a mark above the letter, and the head of one below it. */
  above: number;
  below: number;
  /** Half of a mark's width, and its whole height. */
  reach: number;
  height: number;
}

export type Strokes = Point[][];

function strokesOf(mark: string, { middle, above, below, reach, height }: MarkPlace): Strokes | undefined {
  const [foot, step] = mark in BELOW ? [below, height] : [above, -height];
  return (ABOVE[mark] ?? BELOW[mark])?.split(';').map((stroke) =>
    stroke.split(' ').map((point) => {
      const [across = 0, away = 0] = point.split(',').map(Number);
      return { x: middle + across * reach, y: foot + away * step };
    }),
  );
}

/** Every accented Latin letter that can be made of some glyphs. */
export function accentsFor<Glyph>(
  glyphs: Partial<Record<string, Glyph>>,
  placeOf: (glyph: Glyph, letter: string) => MarkPlace,
  join: (glyph: Glyph, mark: Strokes) => Glyph,
): Record<string, Glyph> {
  const accented: Record<string, Glyph> = {};
  for (let code = 0xc0; code < 0x180; code++) {
    const character = String.fromCodePoint(code);
    const [letter = '', mark = ''] = character.normalize('NFD');
    const glyph = glyphs[letter];
    const strokes = glyph && strokesOf(mark, placeOf(glyph, letter));
    if (strokes) accented[character] = join(glyph, strokes);
  }
  return accented;
}

/** Puts a mark before a glyph of an `Alphabet`. Its moves are relative, and lead back to where the glyph begins. */
export function withMark(
  [advance, path]: readonly [number, string],
  mark: Strokes,
): readonly [advance: number, path: string] {
  const moves = mark.map((stroke) => {
    const origin = { x: 0, y: 0 };
    return [...stroke, origin].map(({ x, y }, place) => {
      const from = stroke[place - 1] ?? origin;
      return `${place % stroke.length === 0 ? 'm' : 'l'}${(x - from.x).toFixed(2)} ${(y - from.y).toFixed(2)}`;
    });
  });
  return [advance, moves.flat().join('') + path];
}
