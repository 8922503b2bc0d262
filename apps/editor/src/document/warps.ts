// Ways from one place to another: a warp's far end, and the room behind a door.
import {
  QUEST_FORMAT,
  entitiesOf,
  standardLegend,
  type Cell,
  type EntityOf,
  type Quest,
  type Rectangle,
} from '@pocket-arcade/core';
import type { Stack } from './board.ts';
import { boardOf, thingsAt } from './board-of.ts';
import { cellsIn, isInside, widened } from './cells.ts';
import { createThing, kindOfThing, place } from './edits.ts';
import { roomArea } from './quest-board.ts';
import { hasSpaceForRoom, withEmptyRoom } from './rooms.ts';

type Warp = EntityOf<'warp'>;

/** A world, and the id of the entity in it to arrive at. */
export interface Destination {
  quest: Quest;
  id: string;
}

export function leadingTo(quest: Quest, id: string, to: string): Quest {
  return {
    ...quest,
    entities: quest.entities.map((each) => (each.id === id && each.kind === 'warp' ? { ...each, to } : each)),
  };
}

/** What is in a cell, or else a new warp there. Null outside the rooms. */
export function destinationAt(quest: Quest, cell: Cell, look = ''): Destination | null {
  const things = thingsAt(quest, cell).filter((thing) => kindOfThing(thing) !== 'player');
  const there = things.find((thing) => kindOfThing(thing) === 'warp') ?? things.at(-1);
  if (there) return { quest, id: there.id };
  const placed = place(quest, createThing('warp', { look }), cell);
  return placed?.format === QUEST_FORMAT ? { quest: placed, id: placed.entities.at(-1)?.id ?? '' } : null;
}

/** Joins a warp to a destination, and leads back from there too if that is a warp with no way of its own. */
export function joined({ quest, id }: Destination, from: Warp): Quest {
  const isFree = entitiesOf(quest, 'warp').some((warp) => warp.id === id && warp.to === '');
  return leadingTo(isFree ? leadingTo(quest, id, from.id) : quest, from.id, id);
}

const TILES = Object.values(standardLegend());
const stackOf = (...looks: string[]): Stack =>
  looks.flatMap((look) => TILES.filter((tile) => tile.look === look));

/** With its walls, in cells. */
const HOUSE = { width: 11, height: 9 };
/** A floor narrower or shallower than this has no space for furniture. */
const LEAST_FURNISHED = 5;

/** A place that touches no room, under the lowest of those outdoors, so that nobody can walk in. */
function secludedPosition({ rooms }: Quest): Cell {
  const outdoors = rooms.filter(({ area }) => area !== 'house');
  const left = Math.min(...rooms.map(({ at }) => at[0]));
  const across = Math.max(3, Math.max(...rooms.map(({ at }) => at[0])) - left + 1);
  const top = Math.max(...(outdoors.length > 0 ? outdoors : rooms).map(({ at }) => at[1])) + 2;
  for (let index = 0; ; index++) {
    const [x, y] = [left + (index % across), top + Math.floor(index / across)];
    if (rooms.every(({ at }) => Math.max(Math.abs(at[0] - x), Math.abs(at[1] - y)) > 1)) return [x, y];
  }
}

/** The tiles of a house in a room, and the cell of its way out. */
function planHouse(room: Rectangle): { tiles: [Cell, Stack][]; exit: Cell } {
  const [width, height] = [Math.min(HOUSE.width, room.width), Math.min(HOUSE.height, room.height)];
  const [x, y] = [
    room.x + Math.floor((room.width - width) / 2),
    room.y + Math.floor((room.height - height) / 2),
  ];
  const walls = { x, y, width, height };
  const inner = widened(walls, -1);
  const isFurnished = Math.min(inner.width, inner.height - 1) >= LEAST_FURNISHED;
  // A back wall of two cells is drawn tall.
  const floor = isFurnished ? { ...inner, y: inner.y + 1, height: inner.height - 1 } : inner;
  const [middle, right, bottom] = [x + Math.floor(width / 2), x + width - 2, y + height - 2];
  const exit: Cell = [middle, bottom + 1];
  const rug = { x: middle - 1, y: floor.y + 2, width: 3, height: 2 };
  const furniture: [Cell, Stack][] = [
    ...cellsIn(rug).map((cell): [Cell, Stack] => [cell, stackOf('carpet')]),
    [[middle - 2, y + 1], stackOf('window')],
    [[middle + 2, y + 1], stackOf('window')],
    [[floor.x, floor.y], stackOf('bookcase')],
    [[right, floor.y], stackOf('torch')],
    [[right, bottom], stackOf('tree')],
    [[floor.x, bottom], stackOf('barrel')],
  ];
  const shell = cellsIn(room).map((cell): [Cell, Stack] => [
    cell,
    isInside(floor, cell) ? [] : stackOf(isInside(walls, cell) ? 'red-brick' : 'black'),
  ]);
  const threshold: [Cell, Stack][] = [
    [exit, stackOf('grass')],
    [[middle, bottom + 2], stackOf('black', 'invisible')],
  ];
  return { tiles: [...shell, ...(isFurnished ? furniture : []), ...threshold], exit };
}

/** A furnished room behind a warp, whose doormat leads back. Null if the world has no space for it. */
export function withInterior(quest: Quest, door: Warp): { quest: Quest; area: Rectangle } | null {
  if (!hasSpaceForRoom(quest)) return null;
  const at = secludedPosition(quest);
  const area = roomArea(quest, at);
  const { tiles, exit } = planHouse(area);
  const built = boardOf(withEmptyRoom(quest, at, { name: '', area: 'house', background: null })).paint(tiles);
  const inside = built.format === QUEST_FORMAT && destinationAt(built, exit);
  return inside ? { quest: joined(inside, door), area } : null;
}
