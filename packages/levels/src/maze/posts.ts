// Mazes drawn with posts and thin walls, as `+--+`, `o---o` or in box characters.
import { checkSize } from '../files/limits.ts';
import { commonStep } from '../files/numbers.ts';
import { LevelError, quote } from '../files/refusal.ts';
import type { Line } from '../files/text.ts';
import { ALL_MARKS } from './cells.ts';

/** As a range in a pattern. */
export const BOX = '\u2500-\u2570\u2574-\u257f';

const ACROSS = '-─━═┄┅┈┉╌╍╼╾';
const UPRIGHT = '|│┃║┆┇┊┋╎╏╽╿';
const CROSSES = '┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╪╫╬';
const REACH_RIGHT = `${ACROSS}${CROSSES}┌┍┎┏└┕┖┗├┝┞┟┠┡┢┣┬┭┮┯┰┱┲┳┴┵┶┷┸┹┺┻╒╓╔╘╙╚╞╟╠╤╥╦╧╨╩╭╰╶╺`;
const REACH_LEFT = `${ACROSS}${CROSSES}┐┑┒┓┘┙┚┛┤┥┦┧┨┩┪┫┬┭┮┯┰┱┲┳┴┵┶┷┸┹┺┻╕╖╗╛╜╝╡╢╣╤╥╦╧╨╩╮╯╴╸`;
const REACH_DOWN = `${UPRIGHT}${CROSSES}┌┍┎┏┐┑┒┓├┝┞┟┠┡┢┣┤┥┦┧┨┩┪┫┬┭┮┯┰┱┲┳╒╓╔╕╖╗╞╟╠╡╢╣╤╥╦╭╮╷╻`;
const REACH_UP = `${UPRIGHT}${CROSSES}└┕┖┗┘┙┚┛├┝┞┟┠┡┢┣┤┥┦┧┨┩┪┫┴┵┶┷┸┹┺┻╘╙╚╛╜╝╞╟╠╡╢╣╧╨╩╯╰╵╹`;

export function isPostRow(text: string): boolean {
  const row = text.trim();
  return /^[+oO][-+ \p{L}]*[+oO]$/u.test(row) && row.includes('-');
}

/** The places from the first to the last, at the longest step that meets them all. */
function lattice(places: Iterable<number>): number[] {
  const [first = 0, ...rest] = [...places].toSorted((a, b) => a - b);
  const step = commonStep(rest.map((place) => place - first)) || 1;
  return Array.from(
    { length: ((rest.at(-1) ?? first) - first) / step + 1 },
    (_, index) => first + index * step,
  );
}

/** Every character that is part of a wall. Whatever the outer wall has beside its lines is a post. */
function strokesOf(rows: readonly Line[]): Set<string> {
  const edges = [rows[0]?.text, rows.at(-1)?.text, ...rows.map(({ text }) => text.trim()[0])].join('');
  const posts = edges.match(/^\s*o/i.test(edges) ? /[o*.:']/gi : /[*.:']/g) ?? [];
  return new Set([...posts, ...`+${REACH_RIGHT}${REACH_LEFT}${REACH_DOWN}${REACH_UP}`.split('')]);
}

/** The columns and the rows in which walls run. Posts in the middle of a straight wall may be left out. */
function findLattice(
  rows: readonly Line[],
  strokes: ReadonlySet<string>,
): { columns: number[]; lines: number[] } {
  const [uprights, levels] = [new Map<number, { row: Line; uses: number }>(), new Set<number>()];
  for (const [y, row] of rows.entries()) {
    for (const [x, character] of row.text.split('').entries()) {
      if (!strokes.has(character)) continue;
      if (!ACROSS.includes(character)) uprights.set(x, { row, uses: (uprights.get(x)?.uses ?? 0) + 1 });
      if (!UPRIGHT.includes(character)) levels.add(y);
    }
  }
  const [columns, lines] = [lattice(uprights.keys()), lattice(levels)];
  // Only box characters can say whether two that touch are joined. Even so, they would touch throughout.
  const isBox = new RegExp(`[${BOX}]`).test(rows[0]?.text ?? '');
  const isCrowded = ([first = 0, second = 0]: number[]): boolean => second - first < 2;
  if (isCrowded(columns) && (!isBox || uprights.size < 0.75 * columns.length)) {
    const row = [...uprights.values()].toSorted((a, b) => a.uses - b.uses)[0]?.row ?? rows[0];
    throw new LevelError(
      `line ${row?.number}: The walls do not line up with the posts: ${quote(row?.text ?? '')}.`,
    );
  }
  if (isCrowded(lines) && !isBox) {
    const row = rows.find((_, y) => levels.has(y) && levels.has(y - 1)) ?? rows[0];
    throw new LevelError(`line ${row?.number}: This row of posts has no row of cells above it.`);
  }
  return { columns, lines };
}

/** The stretch of characters that each block stands for: a post, what lies between it and the next, and so on. */
function spans(places: readonly number[]): [from: number, to: number][] {
  return places.flatMap((place, index): [number, number][] => {
    const next = places[index + 1];
    return next === undefined
      ? [[place, place + 1]]
      : [
          [place, place + 1],
          [place + 1, next],
        ];
  });
}

function refuseCutShort(rows: readonly Line[]): void {
  const bottom = rows.at(-1)?.text.trimEnd() ?? '';
  const isOpen =
    bottom.split('').some((each) => REACH_DOWN.includes(each) && each !== '|') ||
    !/[^\s|\p{L}]/u.test(bottom);
  if (rows.length < 2 || isOpen || bottom.length < (rows[0]?.text.trimEnd().length ?? 0))
    throw new LevelError(
      `line ${rows.at(-1)?.number}: The maze does not end with a whole row of posts, so it may have been cut short.`,
    );
}

/** What a block is, from the characters in it. A letter in a wall marks a gate. */
function blockOf(drawn: string, strokes: ReadonlySet<string>, line: number | undefined): string {
  const characters = drawn.replaceAll(' ', '').split('');
  const letters = characters
    .filter((each) => !strokes.has(each) && /\p{L}/u.test(each))
    .map((each) => each.toUpperCase());
  if (new Set(letters.filter((letter) => ALL_MARKS.has(letter))).size > 1)
    throw new LevelError(
      `line ${line}: One cell holds ${letters.slice(0, 2).join(' and ')}. Draw a post between them.`,
    );
  return letters[0] ?? (characters.some((each) => strokes.has(each)) ? '#' : (characters[0] ?? ' '));
}

/** W × H cells become (2W + 1) × (2H + 1) blocks. A block is wall only where something is drawn. */
export function postsToBlocks(rows: readonly Line[]): string[][] {
  refuseCutShort(rows);
  const strokes = strokesOf(rows);
  const { columns, lines } = findLattice(rows, strokes);
  checkSize(2 * columns.length - 1, 2 * lines.length - 1);
  const reaches = (arms: string, x: number, y: number): boolean => arms.includes(rows[y]?.text[x] ?? ' ');
  const across = spans(columns);

  return spans(lines).map(([top, bottom]) =>
    across.map(([left, right]) => {
      // Between two box characters that touch there is nothing to read, but their arms say whether they join.
      if (left === right)
        return top < bottom && (reaches(REACH_RIGHT, left - 1, top) || reaches(REACH_LEFT, left, top))
          ? '#'
          : ' ';
      if (top === bottom)
        return reaches(REACH_DOWN, left, top - 1) || reaches(REACH_UP, left, top) ? '#' : ' ';
      const drawn = rows.slice(top, bottom).map(({ text }) => text.slice(left, right));
      return blockOf(drawn.join(''), strokes, rows[top]?.number);
    }),
  );
}
