// A level is drawn in patches by the games' own painters. A patch is painted again only when it has changed.
import {
  HEDGE,
  MAZE_FORMAT,
  createAtlas,
  type Atlas,
  type Cell,
  type Drawing,
  type Maze,
  type Quest,
  type Rectangle,
  type Room,
  type TileKind,
} from '@pocket-arcade/core';
import { paintHedges } from '@pocket-arcade/granny-maze/painters';
import type { Level } from '@pocket-arcade/levels';
import { paintRoom } from '@pocket-arcade/mercy-quest/painters';
import { createContext, type Context } from '@pocket-arcade/stage';
import { boardOf } from '../document/board-of.ts';
import { outline, overlap, widened } from '../document/cells.ts';
import { roomArea } from '../document/quest-board.ts';
import { groundColour, tileColour } from './colours.ts';

export const CELL_PIXELS = 16;
/** With fewer pixels than this to a cell, each is drawn as one flat colour. */
const DETAIL_ZOOM = 6;
const PATCH_CELLS = { detailed: 16, flat: 64 };
/** How far from a hedge its look can be changed by another. */
const HEDGE_REACH = 4;
const MOST_KEPT = 700;

interface Patch {
  area: Rectangle;
  /** While these are the very same, nothing has changed. */
  sources: readonly unknown[];
  /** All that its picture depends on. This is slower to find. */
  content(): string;
  /** Draws in the level's pixels. */
  paint(context: Context): void;
}

function mazePatches(maze: Maze, visible: Rectangle, side: number): Patch[] {
  const { bounds } = boardOf(maze);
  const wanted = overlap(visible, bounds);
  const isHedge = (x: number, y: number): boolean => (maze.rows[y]?.[x] ?? HEDGE) === HEDGE;
  const patches: Patch[] = [];
  for (let y = side * Math.floor(wanted.y / side); y < wanted.y + wanted.height; y += side) {
    const sources = maze.rows.slice(Math.max(0, y - HEDGE_REACH), y + side + HEDGE_REACH);
    for (let x = side * Math.floor(wanted.x / side); x < wanted.x + wanted.width; x += side) {
      const area = overlap({ x, y, width: side, height: side }, bounds);
      const content = (): string =>
        sources.map((row) => row.slice(Math.max(0, x - HEDGE_REACH), x + side + HEDGE_REACH)).join();
      patches.push({ area, sources, content, paint: (context) => paintHedges(context, isHedge, area) });
    }
  }
  return patches;
}

const serials = new WeakMap<Drawing, number>();
let lastSerial = 0;

/** A drawing is never changed, only replaced, so a number can stand for all of its pixels. */
function serialOf(drawing: Drawing): number {
  if (!serials.has(drawing)) serials.set(drawing, ++lastSerial);
  return serials.get(drawing) ?? 0;
}

function questPatches(quest: Quest, visible: Rectangle): Patch[] {
  const atlas: Atlas = createAtlas(quest);
  return quest.rooms.flatMap((room): Patch[] => {
    const area = roomArea(quest, room.at);
    const seen = overlap(area, visible);
    if (seen.width * seen.height === 0) return [];
    const around = [-1, 0, 1].flatMap((down) =>
      [-1, 0, 1].map((across) => atlas.roomAt(area.x + across * area.width, area.y + down * area.height)),
    );
    const lookAt = (cell: Cell): string =>
      atlas.roomAt(...cell)
        ? atlas
            .tilesAt(...cell)
            .map(({ look }) => look)
            .join('+')
        : 'outside';
    const tilesOf = (each?: Room): (TileKind | undefined)[] =>
      [...new Set([each?.rows, each?.layers].flat(2).join(''))].map((mark) => quest.legend[mark]);
    // A neighbour's drawings may reach in.
    function drawings(): number[] {
      const looks = new Set(around.flatMap(tilesOf).map((tile) => tile?.look));
      return (quest.art ?? []).filter(({ name }) => looks.has(name)).map(serialOf);
    }
    return [
      {
        area,
        sources: [...around, quest.legend, quest.background, quest.art],
        content: () =>
          JSON.stringify([
            room,
            tilesOf(room),
            drawings(),
            quest.background,
            around.map((each) => each?.area),
            outline(widened(area, 1)).map(lookAt),
          ]),
        paint(context) {
          context.translate(area.x * CELL_PIXELS, area.y * CELL_PIXELS);
          paintRoom(context, quest, atlas, room);
        },
      },
    ];
  });
}

function bakeFlat(level: Level, { x, y, width, height }: Rectangle): Context {
  const board = boardOf(level);
  const ground = groundColour(level, [x, y]);
  const image = new ImageData(width, height);
  const pixels = new DataView(image.data.buffer);
  for (let index = 0; index < width * height; index++) {
    const top = board.stackAt([x + (index % width), y + Math.floor(index / width)]).at(-1);
    pixels.setUint32(4 * index, ((top ? tileColour(top) : ground) << 8) | 0xff);
  }
  const context = createContext(width, height);
  context.putImageData(image, 0, 0);
  return context;
}

function bakeDetailed({ area, ...patch }: Patch): Context {
  const context = createContext(area.width * CELL_PIXELS, area.height * CELL_PIXELS);
  context.translate(-area.x * CELL_PIXELS, -area.y * CELL_PIXELS);
  patch.paint(context);
  return context;
}

export type TilePainter = (context: Context, level: Level, visible: Rectangle, zoom: number) => void;

/** Makes a painter of the visible tiles, with `zoom` pixels to a cell and the top left of `visible` at the origin. */
export function createTilePainter(): TilePainter {
  const kept = new Map<
    string,
    { sources: readonly unknown[]; content: string; picture: HTMLCanvasElement }
  >();

  function pictureOf(level: Level, patch: Patch, isFlat: boolean): HTMLCanvasElement {
    const { area, sources } = patch;
    const name = `${isFlat} ${area.x} ${area.y} ${area.width} ${area.height}`;
    const old = kept.get(name);
    const isUntouched =
      old?.sources.length === sources.length &&
      old.sources.every((source, index) => source === sources[index]);
    const content = isUntouched ? old.content : patch.content();
    const picture =
      content === old?.content ? old.picture : (isFlat ? bakeFlat(level, area) : bakeDetailed(patch)).canvas;
    // Setting it anew keeps the map in order of last use.
    kept.delete(name);
    kept.set(name, { sources, content, picture });
    return picture;
  }

  return (context, level, visible, zoom) => {
    const isFlat = zoom < DETAIL_ZOOM;
    const patches =
      level.format === MAZE_FORMAT
        ? mazePatches(level, visible, isFlat ? PATCH_CELLS.flat : PATCH_CELLS.detailed)
        : questPatches(level, visible);
    context.imageSmoothingEnabled = zoom < (isFlat ? 1 : CELL_PIXELS);
    for (const patch of patches) {
      // Whole pixels leave no seam between patches.
      const [left = 0, right = 0] = [0, patch.area.width].map((span) =>
        Math.round((patch.area.x + span - visible.x) * zoom),
      );
      const [top = 0, bottom = 0] = [0, patch.area.height].map((span) =>
        Math.round((patch.area.y + span - visible.y) * zoom),
      );
      context.drawImage(pictureOf(level, patch, isFlat), left, top, right - left, bottom - top);
    }
    for (const name of kept.keys()) {
      if (kept.size <= Math.max(MOST_KEPT, patches.length)) break;
      kept.delete(name);
    }
  };
}
