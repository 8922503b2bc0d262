// Makes a TrueType font of glyphs in the browser, which is smaller than carrying one.
import { lerp } from '@pocket-arcade/core';
import type { Font } from '@pocket-arcade/stage';
import { widthOf, type Glyphs } from './glyphs.ts';

type Place = [x: number, y: number];

/** In thousandths of the em. */
const [UNIT_WIDTH, UNIT_HEIGHT, PEN, BEARING, ASCENT, DESCENT] = [90, 78, 56, 112, 960, 220];
const BOUNDS = [0, -DESCENT, 1000, ASCENT];
const CURVE_STEPS = [0.25, 0.5, 0.75, 1];
/** The points of a stroke's round end, in eighths of a turn. */
const ROUND_END = [2, 1, 0, -1, -2];
const TWO_POINTS_ON_CURVE = 0x101;

function zeros(length: number): number[] {
  return Array.from({ length }, () => 0);
}

/** The outline of one straight stroke of a round pen, clockwise. */
function capsule(from: Place, to: Place): Place[] {
  const heading = Math.atan2(from[1] - to[1], to[0] - from[0]);
  return [to, from].flatMap(([x, y], end) =>
    ROUND_END.map((eighths): Place => {
      const angle = heading + Math.PI * (end + eighths / 4);
      return [
        Math.round(BEARING + x * UNIT_WIDTH + PEN * Math.cos(angle)),
        Math.round(PEN + (8 - y) * UNIT_HEIGHT + PEN * Math.sin(angle)),
      ];
    }),
  );
}

/** A glyph's entry in the `glyf` table. */
function outlineOf(glyph: string): number[] {
  const strokes: Place[][] = [];
  let pen: Place = [0, 0];
  for (const command of glyph.split(/(?=[MLQ])/)) {
    const [bendX = 0, bendY = 0, x = bendX, y = bendY] = command.slice(1).split(' ').map(Number);
    const [fromX, fromY] = pen;
    for (const share of command.startsWith('Q') ? CURVE_STEPS : [1]) {
      const along = (from: number, bend: number, to: number): number =>
        lerp(lerp(from, bend, share), lerp(bend, to, share), share);
      const next: Place = [along(fromX, bendX, x), along(fromY, bendY, y)];
      if (!command.startsWith('M')) strokes.push(capsule(pen, next));
      pen = next;
    }
  }
  const points = strokes.flat();
  if (points.length === 0) return [];
  const steps = (axis: 0 | 1): number[] =>
    points.map((point, index) => point[axis] - (points[index - 1]?.[axis] ?? 0));
  const ends = strokes.map(({ length }, index) => (index + 1) * length - 1);
  const flags = zeros(points.length / 2).fill(TWO_POINTS_ON_CURVE);
  return [strokes.length, ...BOUNDS, ...ends, 0, ...flags, ...steps(0), ...steps(1)];
}

/** The tables that a browser insists on, as 16-bit words, in the order of their tags. */
function tablesOf(glyphs: Glyphs): Record<string, number[]> {
  const characters = Object.keys(glyphs).toSorted();
  // The first glyph stands for a missing one.
  const paths = ['M0 0L4 0L4 8L0 8L0 0', ...characters.map((character) => glyphs[character] ?? '')];
  const outlines = paths.map(outlineOf);
  const groups = characters.flatMap((character, index) => {
    const code = character.charCodeAt(0);
    return [0, code, 0, code, 0, index + 1];
  });
  let offset = 0;
  return {
    'OS/2': [0, 585, 700, 5, ...zeros(30), ASCENT, -DESCENT, 0, ASCENT, DESCENT],
    cmap: [0, 1, 3, 10, 0, 12, 12, 0, 0, 16 + 2 * groups.length, 0, 0, 0, characters.length, ...groups],
    glyf: outlines.flat(),
    head: [1, 0, 0, 0, 0, 0, 0x5f0f, 0x3cf5, 0, 1000, ...zeros(8), ...BOUNDS, 0, 8, 2, 0, 0],
    hhea: [1, 0, ASCENT, -DESCENT, 0, 1000, 0, 0, 1000, 1, ...zeros(7), paths.length],
    hmtx: paths.flatMap((path) => [widthOf(path) * UNIT_WIDTH + 2 * BEARING, 0]),
    loca: [0, ...outlines.map(({ length }) => (offset += length))],
    maxp: [1, 0, paths.length, 1000, 100, 0, 0, 2, ...zeros(8)],
    name: [0, 1, 18, 3, 1, 0x409, 6, 2, 0, 0x42],
    post: [3, ...zeros(15)],
  };
}

function trueTypeOf(glyphs: Glyphs): Uint8Array<ArrayBuffer> {
  const tables = Object.entries(tablesOf(glyphs));
  const directory = [1, 0, tables.length, 128, 3, 32];
  let body: number[] = [];
  for (const [tag, words] of tables) {
    const offset = 12 + 16 * tables.length + 2 * body.length;
    const name = [0, 2].map((index) => (tag.charCodeAt(index) << 8) + tag.charCodeAt(index + 1));
    directory.push(...name, 0, 0, offset >> 16, offset, 0, 2 * words.length);
    body = [...body, ...words, ...zeros(words.length % 2)];
  }
  const words = [...directory, ...body];
  return new Uint8Array(2 * words.length).map((_, byte) => (words[byte >> 1] ?? 0) >> (byte % 2 ? 0 : 8));
}

export function typeface(family: string, glyphs: Glyphs): Font {
  return {
    lend({ fonts }, signal) {
      // Claiming every weight keeps the browser from smearing a bold of its own.
      const face = new FontFace(family, trueTypeOf(glyphs), { weight: '100 900' });
      fonts.add(face);
      signal.addEventListener('abort', () => fonts.delete(face));
    },
  };
}
