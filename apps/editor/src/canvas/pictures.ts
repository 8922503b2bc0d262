import type { Rectangle } from '@pocket-arcade/core';
import { paintGranny, paintRunner } from '@pocket-arcade/granny-maze/painters';
import type { Level } from '@pocket-arcade/levels';
import { paintEntity } from '@pocket-arcade/mercy-quest/painters';
import { createContext, type Context } from '@pocket-arcade/stage';
import type { Thing } from '../document/board.ts';
import { boardOf } from '../document/board-of.ts';
import { isInside } from '../document/cells.ts';
import { CELL_PIXELS, createTilePainter } from './patches.ts';

/** A figure may be taller and wider than its cell, which is the middle one of three by three. */
const SPRITE_CELLS = 3;
/** Things stay this large however far the view is zoomed out. */
const SMALLEST_THING_PIXELS = 12;

const sprites = new Map<string, HTMLCanvasElement>();

export function spriteOf({ what }: Thing): HTMLCanvasElement {
  const name =
    typeof what === 'string'
      ? what
      : [what.kind, 'species' in what && what.species, 'colour' in what && what.colour].join();
  const known = sprites.get(name);
  if (known) return known;
  const context = createContext(SPRITE_CELLS * CELL_PIXELS, SPRITE_CELLS * CELL_PIXELS);
  context.translate(CELL_PIXELS, CELL_PIXELS);
  if (typeof what !== 'string') paintEntity(context, what);
  else if (what === 'granny') paintGranny(context, { x: 0, y: 0 });
  else paintRunner(context, what, { x: 0, y: 0 });
  sprites.set(name, context.canvas);
  return context.canvas;
}

export function paintThings(
  context: Context,
  things: readonly Thing[],
  visible: Rectangle,
  zoom: number,
): void {
  const near = { x: visible.x - 2, y: visible.y - 2, width: visible.width + 4, height: visible.height + 4 };
  const size = SPRITE_CELLS * Math.max(zoom, things.length > 3 ? 0 : SMALLEST_THING_PIXELS);
  context.imageSmoothingEnabled = size < SPRITE_CELLS * CELL_PIXELS;
  for (const thing of things
    .filter(({ cell }) => isInside(near, cell))
    .toSorted((a, b) => a.cell[1] - b.cell[1])) {
    const [x, y] = thing.cell;
    context.drawImage(
      spriteOf(thing),
      Math.round((x + 0.5 - visible.x) * zoom - size / 2),
      Math.round((y + 0.5 - visible.y) * zoom - size / 2),
      size,
      size,
    );
  }
}

/** A whole level, at the art's own size or as much smaller as it takes to fit a square. */
export function pictureOfLevel(level: Level, mostPixels: number): HTMLCanvasElement {
  const board = boardOf(level);
  const { bounds } = board;
  const zoom = Math.min(CELL_PIXELS, mostPixels / Math.max(bounds.width, bounds.height));
  const context = createContext(Math.ceil(bounds.width * zoom), Math.ceil(bounds.height * zoom));
  createTilePainter()(context, level, bounds, zoom);
  paintThings(context, board.things(), bounds, zoom);
  return context.canvas;
}
