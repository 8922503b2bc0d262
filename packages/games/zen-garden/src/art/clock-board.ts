import {
  blankSprite,
  fillSprite,
  inkAt,
  outline,
  readSprite,
  stampSprite,
  type Sprite,
} from '@pocket-arcade/stage';
import { RED, SAND, WOOD } from '../palette.ts';

/** From 0 to 9, each three pixels wide with a gap after it. */
const DIGITS = readSprite(`
  ooo..o..ooo.ooo.o.o.ooo.ooo.ooo.ooo.ooo
  o.o.oo....o...o.o.o.o...o.....o.o.o.o.o
  o.o..o..ooo..oo.ooo.ooo.ooo...o.ooo.ooo
  o.o..o..o.....o...o...o.o.o..o..o.o...o
  ooo.ooo.ooo.ooo...o.ooo.ooo..o..ooo.ooo`);

/** A board that hangs from the eaves by two cords, and shows the time. */
export function makeClockBoard(minute: number): Sprite {
  const board = blankSprite(29, 21);
  fillSprite(board, [1, 8, 27, 11], (x, y) => {
    if (y === 8) return WOOD.bright;
    if (y === 18) return WOOD.dark;
    return x === 1 || x === 27 || y === 9 || y === 17 ? WOOD.light : SAND.bright;
  });
  const figures = [minute / 600, (minute / 60) % 10, (minute % 60) / 10, minute % 10];
  for (const [index, figure] of figures.entries()) {
    const left = 6 + 4 * index + (index > 1 ? 2 : 0);
    fillSprite(board, [left, 11, 3, 5], (x, y) => inkAt(DIGITS, 4 * Math.floor(figure) + x - left, y - 11));
  }
  fillSprite(board, [14, 12, 1, 3], (_, y) => y !== 13 && WOOD.deep);
  const hung = blankSprite(29, 26);
  stampSprite(
    hung,
    outline(board, () => WOOD.deep),
    0,
    5,
  );
  fillSprite(hung, [0, 0, 29, 12], (x) => (x === 5 || x === 23) && RED.mid);
  return hung;
}
