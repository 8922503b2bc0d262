import type { Cell } from '../grid/grid.ts';
import { entitiesOf, type EntityOf, type Quest, type Room, type TileKind } from './quest.ts';

export const SIDE_STEPS = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
] as const;

/** Looks a world up by its own cells, which run on from room to room: room 0, 0 begins at cell 0, 0. */
export interface Atlas {
  /** The world's cell for a cell of a room. */
  cellOf(place: { room: Cell; at: Cell }): Cell;
  roomAt(x: number, y: number): Room | undefined;
  /** From the bottom up. */
  tilesAt(x: number, y: number): TileKind[];
  /** Where there is no room, everything is blocked. Doors are entities, and do not count here. */
  blocksMove(x: number, y: number): boolean;
  blocksSight(x: number, y: number): boolean;
  /** A number of its own for each cell of each room, below `cellCount`, or -1 where there is no room. */
  indexAt(x: number, y: number): number;
  cellCount: number;
}

const BLOCKS_MOVE = 1;
const BLOCKS_SIGHT = 2;
/** A cell's flags are worked out when they are first asked for, so that a new atlas costs next to nothing. */
const KNOWN = 4;
/** Larger than any room's position, so that a room's two numbers make one key. */
const ROOM_STRIDE = 1_000_003;

export function createAtlas({ rooms, roomSize: [width, height], legend }: Quest): Atlas {
  const area = width * height;
  const order = new Map(rooms.map(({ at: [x, y] }, index) => [y * ROOM_STRIDE + x, index]));
  const layersOf = rooms.map(({ rows, layers = [] }) => [rows, ...layers]);
  const flags = new Uint8Array(rooms.length * area);

  function tilesOf(index: number): TileKind[] {
    const tiles: TileKind[] = [];
    for (const rows of layersOf[Math.floor(index / area)] ?? []) {
      const tile = legend[rows[Math.floor((index % area) / width)]?.[index % width] ?? ''];
      if (tile) tiles.push(tile);
    }
    return tiles;
  }

  /** One question mostly follows another about the same room. */
  let lastKey = NaN;
  let lastRoom: number | undefined;

  function indexAt(x: number, y: number): number {
    const across = Math.floor(x / width);
    const down = Math.floor(y / height);
    const key = down * ROOM_STRIDE + across;
    if (key !== lastKey) lastRoom = order.get(key);
    lastKey = key;
    return lastRoom === undefined ? -1 : lastRoom * area + (y - down * height) * width + x - across * width;
  }

  function blocks(what: number, x: number, y: number): boolean {
    const index = indexAt(x, y);
    if (flags[index] === 0) {
      let known = KNOWN;
      for (const tile of tilesOf(index))
        known |= (tile.blocksMove ? BLOCKS_MOVE : 0) | (tile.blocksSight ? BLOCKS_SIGHT : 0);
      flags[index] = known;
    }
    return ((flags[index] ?? what) & what) !== 0;
  }

  return {
    cellOf: ({ room, at }) => [room[0] * width + at[0], room[1] * height + at[1]],
    roomAt: (x, y) => rooms[Math.floor(indexAt(x, y) / area)],
    tilesAt: (x, y) => tilesOf(indexAt(x, y)),
    blocksMove: (x, y) => blocks(BLOCKS_MOVE, x, y),
    blocksSight: (x, y) => blocks(BLOCKS_SIGHT, x, y),
    indexAt,
    cellCount: flags.length,
  };
}

/** The four cells that share a side with one. */
export function beside([x, y]: Cell): Cell[] {
  return SIDE_STEPS.map(([across, down]) => [x + across, y + down]);
}

/** Adds an item to the list that is kept under a key. */
export function file<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** Door tiles of one colour that touch are one door, also across rooms, and one key opens them all. */
export function groupDoors(quest: Quest, atlas: Atlas): EntityOf<'door'>[][] {
  const keyOf = (colour: string, [x, y]: Cell): string => `${colour} ${x} ${y}`;
  const loose = new Map<string, EntityOf<'door'>[]>();
  for (const door of entitiesOf(quest, 'door')) {
    const key = keyOf(door.colour, atlas.cellOf(door));
    file(loose, key, door);
  }
  const groups: EntityOf<'door'>[][] = [];
  for (const [key, group] of loose) {
    loose.delete(key);
    for (const door of group) {
      for (const cell of beside(atlas.cellOf(door))) {
        const next = keyOf(door.colour, cell);
        for (const other of loose.get(next) ?? []) group.push(other);
        loose.delete(next);
      }
    }
    groups.push(group);
  }
  return groups;
}
