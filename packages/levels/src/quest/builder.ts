import {
  BARE,
  MOST_CELLS_A_SIDE,
  MOST_LAYERS,
  MOST_ROOMS,
  QUEST_FORMAT,
  QUEST_VERSION,
  freeMark,
  readQuest,
  wrap,
  type Cell,
  type Quest,
  type Room,
  type TileKind,
} from '@pocket-arcade/core';
import { tooManyCells } from '../files/limits.ts';
import { LevelError } from '../files/refusal.ts';

const MOST_TILE_KINDS = 1000;

type RoomDetails = Partial<Pick<Room, 'name' | 'area' | 'background'>>;

/** Gathers a world a tile at a time, for the importers. */
export interface QuestBuilder {
  /** Adds a room if it is not there yet. */
  room(at: Cell, details?: RoomDetails): void;
  /** Adds a kind of tile if it is new, and gives its character in the legend. */
  markOf(tile: TileKind, wanted?: string): string;
  /** Puts a tile over whatever its cell has, in the given layer or the first free one above it. */
  tile(room: Cell, at: Cell, mark: string, depth?: number): void;
  finish(rest: Partial<Quest> & Pick<Quest, 'name' | 'entities'>): Quest;
}

/** The room that a cell of the whole world is in, and its place there. */
export function locate([x, y]: Cell, [width, height]: Cell): { room: Cell; at: Cell } {
  return {
    room: [Math.floor(x / width) + 0, Math.floor(y / height) + 0],
    at: [wrap(x, width), wrap(y, height)],
  };
}

export function createQuestBuilder(roomSize: Cell): QuestBuilder {
  const [width, height] = roomSize;
  const rooms = new Map<string, RoomDetails & { at: Cell; layers: string[][] }>();
  const legend: Record<string, TileKind> = {};
  const marks = new Map<string, string>();
  const blankLayer = (): string[] => Array.from({ length: width * height }, () => BARE);

  function room(at: Cell, details: RoomDetails = {}): string[][] {
    const known = rooms.get(at.join()) ?? { at, layers: [blankLayer()] };
    rooms.set(at.join(), Object.assign(known, details));
    if (rooms.size > MOST_ROOMS) throw new LevelError(`The world is past the limit of ${MOST_ROOMS} rooms.`);
    if (rooms.size * width * height > MOST_CELLS_A_SIDE ** 2) throw tooManyCells('The world');
    return known.layers;
  }

  return {
    room,
    markOf(tile, wanted) {
      const identity = JSON.stringify([tile, wanted]);
      const known = marks.get(identity);
      if (known) return known;
      if (marks.size >= MOST_TILE_KINDS)
        throw new LevelError(`The world is past the limit of ${MOST_TILE_KINDS} kinds of tile.`);
      const mark =
        wanted?.length === 1 && wanted !== BARE && !legend[wanted] ? wanted : freeMark(legend, tile.look);
      legend[mark] = tile;
      marks.set(identity, mark);
      return mark;
    },
    tile(roomAt, [x, y], mark, depth = 0) {
      const layers = room(roomAt);
      let level = depth;
      while ((layers[level]?.[y * width + x] ?? BARE) !== BARE) level += 1;
      if (level > MOST_LAYERS) throw new LevelError(`A cell is past the limit of ${MOST_LAYERS + 1} tiles.`);
      while (layers.length <= level) layers.push(blankLayer());
      layers[level]?.splice(y * width + x, 1, mark);
    },
    finish(rest) {
      const toRows = (cells: string[]): string[] =>
        Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width).join(''));
      const built = [...rooms.values()].map(({ layers, ...details }) => {
        const [rows, ...above] = layers.map(toRows);
        return { ...details, rows, ...(above.length > 0 && { layers: above }) };
      });
      return readQuest({
        format: QUEST_FORMAT,
        version: QUEST_VERSION,
        roomSize,
        legend,
        rooms: built,
        ...rest,
      });
    },
  };
}
