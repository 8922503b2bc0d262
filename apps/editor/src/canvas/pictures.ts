import { LARGEST_DRAWING, QUEST_FORMAT, isGoal, type Drawing, type Rectangle } from '@pocket-arcade/core';
import { paintGranny, paintRunner } from '@pocket-arcade/granny-maze/painters';
import type { Level } from '@pocket-arcade/levels';
import { boundsOfEntity, paintEntity } from '@pocket-arcade/mercy-quest/painters';
import { createContext, type Context } from '@pocket-arcade/stage';
import type { Thing } from '../document/board.ts';
import { boardOf } from '../document/board-of.ts';
import { isInside, widened } from '../document/cells.ts';
import type { Kit } from '../document/kit.ts';
import { likenessOf } from '../document/names.ts';
import { createToken, tokenNamed } from '../document/tokens.ts';
import { CELL_PIXELS, createTilePainter } from './patches.ts';

/** A maze's figure is taller and wider than its cell, which is the middle one of three by three. */
const FIGURE_BOUNDS = { x: -CELL_PIXELS, y: -CELL_PIXELS, width: 3 * CELL_PIXELS, height: 3 * CELL_PIXELS };
/** How many cells the largest picture reaches from its own. */
const REACH = LARGEST_DRAWING.thing[1] / CELL_PIXELS;
/** Things stay this large however far the view is zoomed out. */
const SMALLEST_THING_PIXELS = 12;

/** A picture, and its pixels from the top left of its cell. */
export interface Sprite extends Rectangle {
  canvas: HTMLCanvasElement;
}

/** The sprites that were made with one list of drawings, and the copies of those that the painters were given. */
let wardrobe = {
  of: [] as Kit['art'],
  copies: new Map<Drawing, Drawing>(),
  art: [] as Drawing[],
  sprites: new Map<string, Sprite>(),
};

/** The painters keep a picture for as long as its drawing lives, and undo keeps every stroke's drawing alive. */
function wardrobeOf({ art }: Kit): typeof wardrobe {
  if (art === wardrobe.of) return wardrobe;
  const copies = new Map(art?.map((drawing) => [drawing, wardrobe.copies.get(drawing) ?? { ...drawing }]));
  wardrobe = { of: art, copies, art: [...copies.values()], sprites: new Map() };
  return wardrobe;
}

function bake(what: Thing['what'], kit: Kit): Sprite {
  const bounds = typeof what === 'string' ? FIGURE_BOUNDS : boundsOfEntity(what, kit);
  const context = createContext(bounds.width, bounds.height);
  context.translate(-bounds.x, -bounds.y);
  if (typeof what !== 'string') paintEntity(context, what, kit);
  else if (what === 'granny') paintGranny(context, { x: 0, y: 0 });
  else paintRunner(context, what, { x: 0, y: 0 });
  return { ...bounds, canvas: context.canvas };
}

/** An item that is still in the palette looks as it will once its token has been made. */
function kitOf(level: Level, what: Thing['what']): Kit {
  if (level.format !== QUEST_FORMAT) return {};
  const isNew = typeof what !== 'string' && what.kind === 'item' && !tokenNamed(level, what.token);
  return isNew ? { art: level.art, tokens: [createToken(level, what.token)] } : level;
}

export function spriteOf(thing: Thing, level: Level): Sprite {
  const { what } = thing;
  const kit = kitOf(level, what);
  const { art, sprites } = wardrobeOf(kit);
  const details =
    typeof what === 'string'
      ? []
      : [
          isGoal(what),
          'look' in what && what.look,
          'token' in what && [what.token, tokenNamed(kit, what.token)?.look],
        ];
  const name = `${likenessOf(thing)} ${details.join()}`;
  const sprite = sprites.get(name) ?? bake(what, { art, tokens: kit.tokens });
  sprites.set(name, sprite);
  return sprite;
}

/** What is walked over lies under all that stands. */
function depthOf({ what, cell }: Thing): number {
  const isFlat =
    typeof what !== 'string' && (what.kind === 'trigger' || ('footing' in what && what.footing === 'bridge'));
  return isFlat ? -Infinity : cell[1];
}

export function paintThings(
  context: Context,
  level: Level,
  visible: Rectangle,
  zoom: number,
  things: readonly Thing[] = boardOf(level).things(),
): void {
  const near = widened(visible, REACH);
  const scale = Math.max(zoom, things.length > 3 ? 0 : SMALLEST_THING_PIXELS) / CELL_PIXELS;
  context.imageSmoothingEnabled = scale < 1;
  for (const thing of things
    .filter(({ cell }) => isInside(near, cell))
    .toSorted((a, b) => depthOf(a) - depthOf(b) || 0)) {
    const { canvas, x, y, width, height } = spriteOf(thing, level);
    context.drawImage(
      canvas,
      Math.round((thing.cell[0] + 0.5 - visible.x) * zoom + (x - CELL_PIXELS / 2) * scale),
      Math.round((thing.cell[1] + 0.5 - visible.y) * zoom + (y - CELL_PIXELS / 2) * scale),
      width * scale,
      height * scale,
    );
  }
}

/** A level, or some of it, at the art's own size or as much smaller as it takes to fit a square. */
export function pictureOfLevel(
  level: Level,
  mostPixels: number,
  bounds: Rectangle = boardOf(level).bounds,
): HTMLCanvasElement {
  const zoom = Math.min(CELL_PIXELS, mostPixels / Math.max(bounds.width, bounds.height));
  const context = createContext(Math.ceil(bounds.width * zoom), Math.ceil(bounds.height * zoom));
  createTilePainter()(context, level, bounds, zoom);
  paintThings(context, level, bounds, zoom);
  return context.canvas;
}
