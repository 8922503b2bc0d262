// Mazes drawn with posts and thin walls, as `+--+` or `o---o`.
import { LevelError, quote } from '../files/refusal.ts';
import type { Line } from '../files/text.ts';

export function isPostRow(text: string): boolean {
  const row = text.trim();
  return /^[+oO][-+ \p{L}]*[+oO]$/u.test(row) && row.includes('-');
}

/** Where the posts stand. Some drawings leave out the ones in the middle of a straight wall. */
function postColumns(rows: readonly Line[]): number[] {
  const post = rows[0]?.text.trim()[0]?.toUpperCase();
  const columns = new Set<number>();
  for (const { text } of rows.filter((_, index) => index % 2 === 0)) {
    for (let column = 0; column < text.length; column++)
      if (text[column]?.toUpperCase() === post) columns.add(column);
  }
  const found = [...columns].toSorted((a, b) => a - b);
  const [first = 0] = found;
  const gap = Math.min(...found.slice(1).map((column, index) => column - (found[index] ?? 0)));
  const stray = found.find((column) => (column - first) % gap !== 0);
  if (stray !== undefined || gap < 2) {
    const row = rows.find(({ text }, index) => index % 2 === 0 && !isEvenlySpaced(text, rows[0]?.text ?? ''));
    throw new LevelError(`line ${(row ?? rows[0])?.number}: The posts are not evenly spaced.`);
  }
  return Array.from({ length: ((found.at(-1) ?? 0) - first) / gap + 1 }, (_, index) => first + index * gap);
}

function isEvenlySpaced(text: string, top: string): boolean {
  return [...text.matchAll(/[+o]/gi)].every(({ index, 0: post }) => top[index] === post);
}

/** W × H cells become (2W + 1) × (2H + 1) blocks, in which every post is solid. */
export function postsToBlocks(rows: readonly Line[]): string[][] {
  const last = rows.at(-1);
  const bottom = last?.text.trimEnd() ?? '';
  if (
    rows.length < 3 ||
    rows.length % 2 === 0 ||
    !isPostRow(bottom) ||
    bottom.length !== rows[0]?.text.trimEnd().length
  ) {
    throw new LevelError(
      `line ${last?.number}: The maze does not end with a whole row of posts, so it may have been cut short.`,
    );
  }
  const columns = postColumns(rows);
  return rows.map(({ text, number }, y) => {
    const isBetweenPosts = y % 2 === 1;
    const stray = text.search(isBetweenPosts ? /[-+]{2}/ : /\|{2}/);
    const offGrid = isBetweenPosts && [...text.matchAll(/\|/g)].find(({ index }) => !columns.includes(index));
    if (stray >= 0 || offGrid)
      throw new LevelError(`line ${number}: The walls do not line up with the posts: ${quote(text)}.`);
    return columns.flatMap((column, index) => {
      const mark = (from: number, to: number): string => text.slice(from, to).trim()[0]?.toUpperCase() ?? ' ';
      const onPost = !isBetweenPosts || text[column] === '|' ? '#' : mark(column, column + 1);
      const next = columns[index + 1];
      if (next === undefined) return [onPost];
      return [
        onPost,
        !isBetweenPosts && text.slice(column + 1, next).includes('-') ? '#' : mark(column + 1, next),
      ];
    });
  });
}
