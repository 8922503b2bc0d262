import { DISHES, SHAPES } from '@pocket-arcade/core/cozy-cafe';
import { grain, type Layers } from '@pocket-arcade/stage';
import { DOODLES } from '../art/chalk.ts';
import { drawDimCorners, drawWallpaper } from '../art/interior.ts';
import { drawVine } from '../art/plants.ts';
import { WHOLE, repeat, type Easel } from '../art/easel.ts';
import { CREAM, PLUM, ROSE, SAGE, WOOD } from '../palette.ts';

const BACKDROP: Layers = [
  (pen) => drawWallpaper(pen, 600, 2.2),
  drawDimCorners,
  (pen) => {
    pen.faint(0.25, () => pen.box(WOOD.deep, 128, 28, 792, 560, 24));
    pen.box(WOOD.light, 120, 18, 790, 560, 24);
    pen.box(WOOD.deep, 138, 36, 754, 524, 12);
  },
  (pen) => {
    repeat(9, (smudge) =>
      pen.glow(CREAM.base, 260 + grain(smudge, 0) * 510, 160 + grain(smudge, 20) * 280, 120, 0.05),
    );
    pen.line(CREAM.deep, 3, 'M230 90q20-18 40 0t40 0 40 0M680 90q20-18 40 0t40 0 40 0');
    pen.box(WOOD.base, 108, 560, 814, 20, 6);
    pen.box(CREAM.light, 770, 550, 50, 10, 4);
    pen.box(ROSE.light, 830, 550, 28, 10, 4);
    pen.at({ x: 896, y: 0, scale: 1.8 }, () =>
      repeat(2, (vine) => drawVine(pen, vine * 20, 0, 8 + vine * 7)),
    );
  },
];

export function paintMenu(easel: Easel): void {
  const { pen, state, t } = easel;
  easel.still('board', WHOLE, BACKDROP);
  pen.write(CREAM.light, t('menu'), 515, 88, 64, 290);
  for (const dish of DISHES) {
    const { colour, path } = DOODLES[dish.scene];
    pen.at(dish, () => {
      pen.faint(0.14 * easel.lift(`${dish.scene}Dish`), () => pen.fill(CREAM.light, SHAPES.dish));
      pen.at({ x: -124, y: 0, scale: 1.1 }, () => pen.line(colour, 3.5, path));
      pen.write(CREAM.base, t(`${dish.scene}Dish`), 42, -4, 34, 236);
      pen.faint(0.5, () => pen.line(colour, 2.5, 'M-66 28q110-8 216 0'));
      const tried = state.visited.includes(dish.scene) && dish.scene !== 'room' && dish.scene !== 'street';
      if (tried) pen.line(SAGE.light, 5, 'M-104 34l9 10 16-22');
    });
  }
  pen.write(PLUM.light, t(state.visited.includes('tree') ? 'secretFound' : 'secretHint'), 515, 532, 27, 690);
}
