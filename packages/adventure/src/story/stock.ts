// The stock looks, as ordinary drawings that an author can copy and change.
import { FIGURE_LOOKS, THING_LOOKS, type Drawing, type DrawingKind, type Frame } from '@pocket-arcade/core';
import { makeInSlice, type Palette, type Sprite } from '@pocket-arcade/stage';
import { cat } from './art/cat.ts';
import { FITTINGS } from './art/fittings.ts';
import { GOODS } from './art/goods.ts';
import { person } from './art/people.ts';
import type { View } from './art/townsfolk/build.ts';
import { STOCK } from './palette.ts';

/** The pouch is for a token that has no picture. */
export type StockLook = (typeof FIGURE_LOOKS)[number] | (typeof THING_LOOKS)[number] | 'pouch';

export const STOCK_LOOKS: readonly StockLook[] = [...FIGURE_LOOKS, ...THING_LOOKS, 'pouch'];

const STEPS = [0, 1, 2, 3];
const drawings = new Map<StockLook, Drawing>();

export function isStockLook(look: string): look is StockLook {
  return STOCK_LOOKS.some((each) => each === look);
}

function isFigure(look: StockLook): look is (typeof FIGURE_LOOKS)[number] {
  return FIGURE_LOOKS.some((each) => each === look);
}

function rowsOf({ width, height, inks }: Sprite): Frame {
  return Array.from({ length: height }, (_, y) => inks.slice(y * width, (y + 1) * width).join(''));
}

/** Writes sprites down as a drawing, with only the inks that they use. */
export function drawingFrom(
  name: string,
  kind: DrawingKind,
  palette: Palette,
  views: { frames: Sprite[]; up?: Sprite[]; side?: Sprite[] },
): Drawing {
  const { frames, up, side } = views;
  const used = new Set(Object.values(views).flatMap((sprites) => sprites.flatMap(({ inks }) => inks)));
  return {
    name,
    kind,
    inks: Object.fromEntries(Object.entries(palette).filter(([ink]) => used.has(ink))),
    frames: frames.map(rowsOf),
    ...(up && { up: up.map(rowsOf) }),
    ...(side && { side: side.map(rowsOf) }),
  };
}

function draw(look: StockLook): Drawing {
  if (!isFigure(look))
    return drawingFrom(look, 'thing', STOCK, { frames: { ...FITTINGS, ...GOODS }[look]() });
  const walk = (view: View): Sprite[] =>
    STEPS.map((step) => (look === 'cat' ? cat(view, step) : person(look, view, step)));
  return drawingFrom(look, 'figure', STOCK, { frames: walk('down'), up: walk('up'), side: walk('side') });
}

export function stockDrawing(look: StockLook): Drawing {
  const drawing = drawings.get(look) ?? makeInSlice(() => draw(look));
  drawings.set(look, drawing);
  return drawing;
}
