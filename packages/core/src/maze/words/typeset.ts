// Sets words in centred lines, in every way that they can be wrapped. Everything here is in dots.
import type { Cell } from '../../grid/grid.ts';
import type { Size } from '../../math/geometry.ts';
import type { Glyph, Spelling } from './spell.ts';

/** Between words and between lines there is room for the maze to pass. */
const GAP = { letters: 2, words: 6, lines: 5 } as const;
/** A longer word is broken, since it would be small in the maze that held it. */
const LONGEST_WORD = 16;

export interface Block extends Size {
  dots: Cell[];
}

/** Glyphs that stay on one line, and the gap before them unless they begin it. */
interface Run {
  glyphs: Glyph[];
  gap: number;
}

function widthOf({ glyphs }: Run): number {
  return glyphs.reduce((sum, { width }) => sum + width + GAP.letters, -GAP.letters);
}

/** A word may break after a hyphen, and a very long one into equal parts. */
function runsOf(word: Glyph[]): Run[] {
  const parts: Glyph[][] = [[]];
  for (const [place, glyph] of word.entries()) {
    if (place > 1 && word[place - 1]?.character === '-') parts.push([]);
    parts.at(-1)?.push(glyph);
  }
  return parts
    .flatMap((part) => {
      const count = Math.ceil(part.length / LONGEST_WORD);
      const cut = (index: number): number => Math.ceil((index * part.length) / count);
      return Array.from({ length: count }, (_, index) => part.slice(cut(index), cut(index + 1)));
    })
    .map((glyphs, place) => ({ glyphs, gap: place === 0 ? GAP.words : GAP.letters }));
}

function lengthOf(line: Run[]): number {
  return line.reduce((sum, run, place) => sum + widthOf(run) + (place > 0 ? run.gap : 0), 0);
}

function wrapTo(longest: number, runs: Run[]): Run[][] {
  const lines: Run[][] = [];
  for (const run of runs) {
    const line = lines.at(-1);
    if (line && lengthOf([...line, run]) <= longest) line.push(run);
    else lines.push([run]);
  }
  return lines;
}

function dotsOf(line: Run[]): Cell[] {
  const dots: Cell[] = [];
  let left = 0;
  for (const [place, { glyphs, gap }] of line.entries()) {
    if (place > 0) left += gap - GAP.letters;
    for (const glyph of glyphs) {
      dots.push(...glyph.dots.map(([x, y]): Cell => [left + x, y]));
      left += glyph.width + GAP.letters;
    }
  }
  return dots;
}

function stack(lines: Run[][]): Block {
  const width = Math.max(...lines.map(lengthOf));
  const dots: Cell[] = [];
  let top = 0;
  for (const line of lines) {
    const own = dotsOf(line);
    const heights = own.map(([, y]) => y);
    const [highest, lowest] = [Math.min(...heights), Math.max(...heights)];
    const left = Math.floor((width - lengthOf(line)) / 2);
    dots.push(...own.map(([x, y]): Cell => [left + x, top + y - highest]));
    top += lowest - highest + 1 + GAP.lines;
  }
  return { width, height: top - GAP.lines, dots };
}

/** For each number of lines that the words can take, the narrowest block. The fewest lines come first. */
export function typeset({ lines }: Spelling): Block[] {
  const paragraphs = lines.map((words) => words.flatMap(runsOf));
  const narrowest = Math.max(...paragraphs.flat().map(widthOf));
  const wraps = new Map<number, Run[][]>();
  for (let longest = Math.max(...paragraphs.map(lengthOf)); longest >= narrowest;) {
    const wrapped = paragraphs.flatMap((runs) => wrapTo(longest, runs));
    wraps.set(wrapped.length, wrapped);
    longest = Math.max(...wrapped.map(lengthOf)) - 1;
  }
  return Array.from(wraps.values(), stack);
}
