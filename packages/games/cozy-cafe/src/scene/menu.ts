import { DISHES, SHAPES, type Dish } from '@pocket-arcade/core/cozy-cafe';
import type { Pen } from '@pocket-arcade/stage';
import { drawDimCorners, drawWallpaper } from '../art/interior.ts';
import { drawVine } from '../art/plants.ts';
import { WHOLE, repeat, scatter, type Easel } from '../art/easel.ts';
import { AMBER, CREAM, DUSK, PLUM, ROSE, SAGE, WOOD } from '../palette.ts';

/** Chalk doodles, about 70 across. */
const DOODLES: Record<Dish, { colour: string; path: string }> = {
  coffee: {
    colour: AMBER.light,
    path: 'M-26-8h44q0 32-22 32T-26-8M18-3q18 0 10 13q-4 5-14 4M-32 30h56M-12-17q-5-7 0-14M3-17q-5-7 0-14',
  },
  boombox: {
    colour: ROSE.light,
    path: 'M-10 20V-20l36-8v40M-10-8l36-8M-10 20a9 8 0 1 1 0-1M26 12a9 8 0 1 1 0-1',
  },
  books: {
    colour: SAGE.light,
    path: 'M0-16q-14-10-32-6v42q18-4 32 6q14-10 32-6v-42q-18-4-32 6v42M-23-8q8 0 14 3M-23 4q8 0 14 3',
  },
  gallery: {
    colour: PLUM.light,
    path: 'M-30-18h60v46h-60zM-12-18L0-32l12 14M-22 20l14-20 10 13 7-7 13 14M16-6h1',
  },
  room: {
    colour: AMBER.base,
    path: 'M-25-4l-2-24 16 10q11-4 22 0l16-10-2 24q8 30-25 30T-25-4M-16 3q4 5 8 0M8 3q4 5 8 0M-3 13l3 3 3-3',
  },
  street: {
    colour: DUSK.rain,
    path: 'M-32 0C-28-38 28-38 32 0q-11-9-21 0q-11-9-22 0q-10-9-21 0M0-4v28q0 9-12 5M24 14l-2 7M-24 12l-2 7',
  },
};

function drawBackdrop(pen: Pen): void {
  drawWallpaper(pen, 600, 2.2);
  drawDimCorners(pen);
  pen.faint(0.25, () => pen.box(WOOD.deep, 128, 28, 792, 560, 24));
  pen.box(WOOD.light, 120, 18, 790, 560, 24);
  pen.box(WOOD.deep, 138, 36, 754, 524, 12);
  repeat(9, (smudge) =>
    pen.glow(CREAM.base, 260 + scatter(smudge) * 510, 160 + scatter(smudge + 20) * 280, 120, 0.05),
  );
  pen.line(CREAM.deep, 3, 'M230 90q20-18 40 0t40 0 40 0M680 90q20-18 40 0t40 0 40 0');
  pen.box(WOOD.base, 108, 560, 814, 20, 6);
  pen.box(CREAM.light, 770, 550, 50, 10, 4);
  pen.box(ROSE.light, 830, 550, 28, 10, 4);
  pen.at({ x: 896, y: 0, scale: 1.8 }, () => repeat(2, (vine) => drawVine(pen, vine * 20, 0, 8 + vine * 7)));
}

export function paintMenu(easel: Easel): void {
  const { pen, state, t } = easel;
  easel.still('board', WHOLE, drawBackdrop);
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
