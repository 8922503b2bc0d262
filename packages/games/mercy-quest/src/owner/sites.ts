// Where in a room of any world something can hang without hiding a way, a thing or a creature.
import { lookOf } from '@pocket-arcade/adventure';
import type { Cell, Point, Quest, Room } from '@pocket-arcade/core';
import { CELL, worldOf } from '@pocket-arcade/core/mercy-quest';

/** In cells. */
export const SITE = { width: 4, height: 2 } as const;
/** The scenery that may be covered. A way, a hiding place or a light may not. */
const SPARE = [
  'tree',
  'rock',
  'water',
  'blue-brick',
  'red-brick',
  'window',
  'bookcase',
  'dresser',
  'black',
  'fence',
];
const SPARE_GROUND = ['grass', 'flowers', 'mushrooms', 'candles'];
/** The hearts and the room's name lie over this many cells at each end of the top row. */
const STATUS_CELLS = 3;

/** The top left, in the world's units. */
export interface Site extends Point {
  /** Whether it has nothing solid behind it. */
  isFlat: boolean;
}

/** The best places in a room, best first. No two overlap. */
export function sitesOf(level: Quest, room: Room, most: number): Site[] {
  const { atlas, residents, start } = worldOf(level);
  const [left, top] = atlas.cellOf({ room: room.at, at: [0, 0] });
  const [width, height] = level.roomSize;
  const taken = new Set(residents.get(room.at.join())?.flatMap((id) => level.entities[id]?.at.join() ?? []));
  const isHome = atlas.roomAt(...start) === room;
  const focus: Cell = isHome ? [start[0] - left + 1, start[1] - top - 1] : [width / 2, height / 3];
  const isSolid = (x: number, y: number): boolean => atlas.blocksMove(left + x, top + y);

  /** What covering a cell is worth, or NaN where it has to stay in view. */
  function worthOf(x: number, y: number): number {
    const looks = atlas.tilesAt(left + x, top + y).map(lookOf);
    if (taken.has(`${x},${y}`)) return Number.NaN;
    if (!isSolid(x, y)) return looks.every((look) => SPARE_GROUND.includes(look)) ? 0 : Number.NaN;
    // A cottage lends the top of its roof, and keeps its door and windows.
    const isFacade = room.area === 'meadow' && looks.includes('red-brick') && !isSolid(x, y + 2);
    return !isFacade && looks.some((look) => SPARE.includes(look)) ? 1 : Number.NaN;
  }

  const worths = Array.from({ length: width * height }, (_, at) =>
    worthOf(at % width, Math.floor(at / width)),
  );
  const rowAt = (x: number, y: number): number[] => worths.slice(y * width + x, y * width + x + SITE.width);
  const sum = (row: number[]): number => row.reduce((total, worth) => total + worth);
  const found: { x: number; y: number; isFlat: boolean; score: number }[] = [];
  for (let y = 0; y + SITE.height < height; y++) {
    for (let x = 0; x + SITE.width <= width; x++) {
      const [back, front] = [rowAt(x, y), rowAt(x, y + 1)];
      // A rug needs open ground for its ribbon too.
      const isFlat = sum(back) + sum(front) + sum(rowAt(x, y + 2)) === 0;
      // Open ground under a hanging has to be a nook, and no corridor.
      const isNook = front.every((worth, step) => worth === 1 || (worth === 0 && !isSolid(x + step, y + 2)));
      if (!isFlat && !(sum(back) === SITE.width && isNook)) continue;
      const isUnderStatus = y === 0 && (x < STATUS_CELLS || x + SITE.width > width - STATUS_CELLS);
      const far = Math.hypot(x + SITE.width / 2 - focus[0], y + 1 - focus[1]);
      const isAfloat = atlas.tilesAt(left + x + 1, top + y + 1).some(({ look }) => look === 'water');
      found.push({
        x,
        y,
        isFlat,
        score: sum(front) - far - (isFlat ? 12 : 0) - (isAfloat ? 5 : 0) - (isUnderStatus ? 5 : 0),
      });
    }
  }
  const chosen: typeof found = [];
  for (const site of found.toSorted((one, other) => other.score - one.score)) {
    const isClear = chosen.every(
      ({ x, y }) => Math.abs(x - site.x) >= SITE.width || Math.abs(y - site.y) > SITE.height,
    );
    if (isClear && chosen.length < most) chosen.push(site);
  }
  return chosen.map(({ x, y, isFlat }) => ({ x: (left + x) * CELL, y: (top + y) * CELL, isFlat }));
}
