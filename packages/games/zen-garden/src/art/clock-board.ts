import { blankSprite, fillSprite, outline, type Sprite } from '@pocket-arcade/stage';

/** Each digit is five rows of three pixels, with one octal figure for a row. */
const DIGITS = ['75557', '26227', '71747', '71317', '55711', '74717', '74757', '71122', '75757', '75717'];

/** A board that hangs from the eaves by two cords, and shows the time. */
export function makeClockBoard(minute: number): Sprite {
  const board = blankSprite(29, 21);
  fillSprite(board, [1, 8, 27, 11], (x, y) =>
    y === 8 ? 's' : y === 18 ? 'p' : x === 1 || x === 27 || y === 9 || y === 17 ? 'r' : 'i',
  );
  const figures = [minute / 600, (minute / 60) % 10, (minute % 60) / 10, minute % 10];
  for (const [index, figure] of figures.entries()) {
    const left = 6 + 4 * index + (index > 1 ? 2 : 0);
    const rows = DIGITS[Math.floor(figure)] ?? '';
    fillSprite(board, [left, 11, 3, 5], (x, y) => (Number(rows[y - 11]) & (4 >> (x - left))) > 0 && 'o');
  }
  fillSprite(board, [14, 12, 1, 3], (_, y) => y !== 13 && 'o');
  const hung = outline(board, () => 'o');
  fillSprite(hung, [0, 0, 29, 7], (x) => (x === 5 || x === 23) && 'F');
  return hung;
}
