import type { Rectangle } from '@pocket-arcade/core';
import { DISHES } from '@pocket-arcade/core/cozy-cafe';
import { grain, paintWords, type Layers } from '@pocket-arcade/stage';
import { DOODLES } from '../art/chalk.ts';
import { drawDimCorners, drawWallpaper } from '../art/interior.ts';
import { drawVine } from '../art/plants.ts';
import { around, repeat, type Easel } from '../art/easel.ts';
import { middleOf, movedIn } from './framing.ts';
import { CREAM, PLUM, ROSE, SAGE, WOOD } from '../palette.ts';

/** The board, the height of its heading, and where the hint is chalked. */
const WIDE = {
  board: { x: 120, y: 18, width: 790, height: 560 },
  heading: 88,
  hint: { x: 170, y: 512, width: 690, height: 40 },
};
const UPRIGHT = {
  board: { x: 228, y: 8, width: 504, height: 722 },
  heading: 72,
  hint: { x: 334, y: 618, width: 360, height: 76 },
};

function backdropOf(board: Rectangle, heading: number): Layers {
  const { x, y, width, height } = board;
  const middle = middleOf(board).x;
  return [
    (pen) => drawWallpaper(pen, 1400, 2.2),
    drawDimCorners,
    (pen) => {
      pen.faint(0.25, () => pen.box(WOOD.deep, x + 8, y + 10, width, height, 24));
      pen.box(WOOD.light, x, y, width, height, 24);
      pen.box(WOOD.deep, x + 18, y + 18, width - 36, height - 36, 12);
    },
    (pen) => {
      repeat(9, (smudge) =>
        pen.glow(
          CREAM.base,
          x + 140 + grain(smudge, 0) * (width - 280),
          y + 140 + grain(smudge, 20) * (height - 280),
          120,
          0.05,
        ),
      );
      for (const stretch of [1, -1])
        pen.at({ x: middle, y: heading, stretch }, () =>
          pen.line(CREAM.deep, 3, `M${width / 2 - 140} 2q15-14 30 0t30 0 30 0`),
        );
      pen.box(WOOD.base, x - 12, y + height - 18, width + 24, 20, 6);
      pen.box(CREAM.light, x + width - 140, y + height - 28, 50, 10, 4);
      pen.box(ROSE.light, x + width - 80, y + height - 28, 28, 10, 4);
      pen.at({ x: x + width - 14, y: 0, scale: 1.8 }, () =>
        repeat(2, (vine) => drawVine(pen, vine * 20, 0, 8 + vine * 7)),
      );
    },
  ];
}

export function paintMenu(easel: Easel): void {
  const { pen, state, t, tall, font } = easel;
  const { board, heading, hint } = tall ? UPRIGHT : WIDE;
  const moved = tall ? movedIn('menu') : {};
  easel.still('board', easel.view, backdropOf(board, heading));
  pen.write(CREAM.light, t('menu'), middleOf(board).x, heading, 64, board.width - 300);
  for (const dish of DISHES) {
    const { colour, path } = DOODLES[dish.scene];
    const row = moved[`${dish.scene}Dish`];
    pen.at(row ? middleOf(row) : dish, () => {
      pen.faint(0.14 * easel.lift(`${dish.scene}Dish`), () => pen.box(CREAM.light, -180, -44, 360, 88, 14));
      pen.at({ x: -124, y: 0, scale: tall ? 0.95 : 1.1 }, () => pen.line(colour, 3.5, path));
      pen.write(CREAM.base, t(`${dish.scene}Dish`), 42, -4, 34, 236);
      pen.faint(0.5, () => pen.line(colour, 2.5, 'M-66 28q110-8 216 0'));
      const tried = state.visited.includes(dish.scene) && dish.scene !== 'room' && dish.scene !== 'street';
      if (tried) pen.line(SAGE.light, 5, 'M-104 26l9 10 16-22');
    });
  }
  const secret = t(state.visited.includes('tree') ? 'secretFound' : 'secretHint');
  easel.still(`host ${secret}`, around(hint, 8), ({ context }) => {
    context.fillStyle = PLUM.light;
    paintWords(context, secret, hint, { font, size: 27, least: 18 });
  });
}
