// Mazes in which `_` is the wall under a cell and `|` the wall beside it, so that a row of cells is one line.
import { checkSize } from '../files/limits.ts';
import { commonStep } from '../files/numbers.ts';
import { LevelError, quote } from '../files/refusal.ts';
import type { Line } from '../files/text.ts';

/** The column of each wall that could stand beside a cell. */
function findColumns(rows: readonly Line[]): number[] {
  const bars = new Set(rows.flatMap(({ text }) => Array.from(text.matchAll(/\|/g), ({ index }) => index)));
  const [left, right] = [Math.min(...bars), Math.max(...bars)];
  const widest = commonStep([...bars].map((bar) => bar - left));
  const at = (step: number): number[] =>
    Array.from({ length: (right - left) / step + 1 }, (_, index) => left + index * step);
  // Where few bars are drawn, a floor that changes shows that the cells are narrower.
  const hasWholeFloors = (step: number): boolean =>
    rows.slice(1).every(({ text }) =>
      at(step)
        .slice(0, -1)
        .every((column) => !/_ | _/.test(text.slice(column + 1, column + step))),
    );
  for (let step = widest; step > 1; step--) if (widest % step === 0 && hasWholeFloors(step)) return at(step);

  const row = rows.find(({ text }) => /\|\||^[^|]*\|(..)*\|/.test(text)) ?? rows[0];
  throw new LevelError(`line ${row?.number}: The walls do not line up: ${quote(row?.text ?? '')}.`);
}

/** W × H cells become (2W + 1) × (2H + 1) blocks. A post is wall where a wall touches it. */
export function underscoresToBlocks(lines: readonly Line[]): string[][] {
  const columns = findColumns(lines);
  const [left = 0, right = 0] = [columns[0], columns.at(-1)];
  const texts = lines.map(({ text }) => text);
  const [roof = '', ...rows] = texts[0]?.includes('|') ? ['', ...texts] : texts;
  checkSize(2 * columns.length - 1, 2 * rows.length + 1);
  const insides = (text: string): string[] =>
    columns.slice(1).map((column, x) => text.slice((columns[x] ?? 0) + 1, column));
  const floorsOf = (text: string): boolean[] => insides(text).map((inside) => inside.includes('_'));

  const bottom = rows.at(-1) ?? '';
  const gaps = insides(bottom).filter((inside) => inside.trim() === '').length;
  if (gaps > Math.max(1, columns.length / 4))
    throw new LevelError(
      `line ${lines.at(-1)?.number}: The maze has no floor, so it may have been cut short.`,
    );

  const letterIn = (inside: string): string => /[^\s_.]/.exec(inside)?.[0]?.toUpperCase() ?? ' ';
  const weave = (posts: readonly string[], between: readonly string[]): string[] =>
    posts.flatMap((post, x) => [post, ...between.slice(x, x + 1)]);
  function under(text: string, below: string, closed: readonly boolean[]): string[] {
    const isPost = (column: number, x: number): boolean =>
      /[_|.]/.test(text[column] ?? ' ') ||
      below[column] === '|' ||
      closed[x] === true ||
      closed[x - 1] === true;
    return weave(
      columns.map((column, x) => (isPost(column, x) ? '#' : ' ')),
      closed.map((isClosed) => (isClosed ? '#' : ' ')),
    );
  }

  // A paste often loses the spaces that begin its first line.
  const isShifted = roof.startsWith('_') && roof.trimEnd().length === right - left - 1;
  const top = isShifted ? ' '.repeat(left + 1) + roof : roof;
  return [
    under(top, rows[0] ?? '', floorsOf(top)),
    ...rows.flatMap((text, y) => [
      weave(
        columns.map((column) => (text[column] === '|' ? '#' : letterIn(text[column] ?? ''))),
        insides(text).map(letterIn),
      ),
      // A letter hides the floor of its cell. In the last row, that is the outer wall.
      under(
        text,
        rows[y + 1] ?? '',
        y < rows.length - 1 ? floorsOf(text) : insides(text).map((inside) => inside.trim() !== ''),
      ),
    ]),
  ];
}
