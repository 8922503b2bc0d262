import { SHAPES, type Dish } from '@pocket-arcade/core/cozy-cafe';
import type { Pen } from '@pocket-arcade/stage';
import { AMBER, CREAM, DUSK, PLUM, ROSE, SAGE, WOOD } from '../palette.ts';
import type { Easel } from './easel.ts';

/** Chalk doodles, about 70 across. */
export const DOODLES: Record<Dish, { colour: string; path: string }> = {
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

/** The board on the wall has room for three of the menu's lines. */
const SPECIALS = ['coffee', 'boombox', 'books'] as const;

function heightOf(line: number): number {
  return -99 + 34 * line;
}

export function drawChalkboard(pen: Pen): void {
  pen.fill(WOOD.base, SHAPES.board);
  pen.box(WOOD.deep, -69, -169, 138, 162, 5);
  pen.line(CREAM.deep, 2, 'M-52-123q52-6 104 0');
  for (const [line, dish] of SPECIALS.entries()) {
    const { colour, path } = DOODLES[dish];
    pen.at({ x: -47, y: heightOf(line), scale: 0.38 }, () => pen.line(colour, 5.5, path));
  }
}

export function writeChalkboard({ pen, t }: Easel): void {
  pen.write(CREAM.light, t('menu'), 0, -145, 32, 120);
  for (const [line, dish] of SPECIALS.entries())
    pen.write(DOODLES[dish].colour, t(`${dish}Special`), 16, heightOf(line), 27, 88);
}
