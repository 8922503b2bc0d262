import {
  BARE,
  MOST_CELLS_A_SIDE,
  MOST_ROOMS,
  SIDE_STEPS,
  standardLegend,
  type Area,
  type Cell,
  type Quest,
  type Room,
} from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/levels';
import type { Stack } from './board.ts';
import { boardOf } from './board-of.ts';
import { cellsIn, isSameCell, outline, shifted } from './cells.ts';
import { admitted, copyArea, stamp } from './clip.ts';
import { roomArea } from './quest-board.ts';

const WALLS: Record<Area, string> = { meadow: 'tree', marsh: 'tree', keep: 'blue-brick', house: 'red-brick' };

export function roomAt({ rooms }: Quest, position: Cell): Room | undefined {
  return rooms.find(({ at }) => isSameCell(at, position));
}

export function hasSpaceForRoom({ rooms, roomSize: [width, height] }: Quest): boolean {
  return rooms.length < MOST_ROOMS && (rooms.length + 1) * width * height <= MOST_CELLS_A_SIDE ** 2;
}

/** The empty positions beside the rooms. */
export function freePositions({ rooms }: Quest): Cell[] {
  const taken = new Set(rooms.map(({ at }) => at.join()));
  const beside = rooms.flatMap(({ at }) => SIDE_STEPS.toReversed().map((step) => shifted(at, step)));
  return rooms.length === 0
    ? [[0, 0]]
    : [...new Map(beside.filter((at) => !taken.has(at.join())).map((at) => [at.join(), at])).values()];
}

/** Where a neighbour's edge is open, the new room's is too. If it is all wall, a way is made through both. */
function doorways(quest: Quest, at: Cell): Cell[] {
  const board = boardOf(quest);
  const area = roomArea(quest, at);
  return SIDE_STEPS.flatMap((step) => {
    if (!roomAt(quest, shifted(at, step))) return [];
    const [across, down] = step;
    const side =
      across === 0
        ? { y: area.y + Math.max(down, 0) * (area.height - 1), height: 1 }
        : { x: area.x + Math.max(across, 0) * (area.width - 1), width: 1 };
    const edge = cellsIn({ ...area, ...side });
    const open = edge.filter(
      (cell) => !board.stackAt(shifted(cell, step)).some(({ blocksMove }) => blocksMove),
    );
    const middle = edge.slice(Math.floor((edge.length - 1) / 2), Math.floor(edge.length / 2) + 1);
    return open.length > 0 ? open : middle.flatMap((cell) => [cell, shifted(cell, step)]);
  });
}

export function withEmptyRoom(
  quest: Quest,
  at: Cell,
  details: Pick<Room, 'name' | 'area' | 'background'>,
): Quest {
  const [width, height] = quest.roomSize;
  const rows = Array.from({ length: height }, () => BARE.repeat(width));
  return {
    ...quest,
    rooms: [
      ...quest.rooms,
      { at, name: details.name, area: details.area, background: details.background, rows },
    ],
  };
}

/** A walled room that is joined to its neighbours. */
export function addRoom(quest: Quest, at: Cell): Level {
  if (roomAt(quest, at) || !hasSpaceForRoom(quest)) return quest;
  const area = SIDE_STEPS.map((step) => roomAt(quest, shifted(at, step))?.area).find(Boolean) ?? 'meadow';
  const wall: Stack = Object.values(standardLegend()).filter(({ look }) => look === WALLS[area]);
  const walled = boardOf(withEmptyRoom(quest, at, { name: '', area, background: null })).paint(
    outline(roomArea(quest, at)).map((cell) => [cell, wall]),
  );
  return boardOf(walled).paint(doorways(quest, at).map((cell) => [cell, []]));
}

/** Moves a room with all that is in it. A room that is already there trades places with it. */
export function moveRoom(quest: Quest, from: Cell, to: Cell): Quest {
  if (isSameCell(from, to) || !roomAt(quest, from)) return quest;
  const traded = (at: Cell): Cell => (isSameCell(at, from) ? to : isSameCell(at, to) ? from : at);
  return {
    ...quest,
    rooms: quest.rooms.map((room) => (traded(room.at) === room.at ? room : { ...room, at: traded(room.at) })),
    entities: quest.entities.map((entity) =>
      traded(entity.room) === entity.room ? entity : { ...entity, room: traded(entity.room) },
    ),
  };
}

export function duplicateRoom(quest: Quest, from: Cell, to: Cell): Level {
  const room = roomAt(quest, from);
  if (!room || roomAt(quest, to) || !hasSpaceForRoom(quest)) return quest;
  const larger = withEmptyRoom(quest, to, room);
  const { x, y } = roomArea(quest, to);
  return stamp(larger, admitted(larger, copyArea(quest, roomArea(quest, from))), [x, y]) ?? quest;
}

export function deleteRoom(quest: Quest, at: Cell): Quest {
  return {
    ...quest,
    rooms: quest.rooms.filter((room) => !isSameCell(room.at, at)),
    entities: quest.entities.filter(({ room }) => !isSameCell(room, at)),
  };
}

export function changeRoom(quest: Quest, at: Cell, changes: Partial<Room>): Quest {
  return {
    ...quest,
    rooms: quest.rooms.map((room) => (isSameCell(room.at, at) ? { ...room, ...changes } : room)),
  };
}

/** For a picture of some of a world. */
export function withOnlyRooms(quest: Quest, isWanted: (room: Room, index: number) => boolean): Quest {
  const others = quest.rooms.filter((room, index) => !isWanted(room, index));
  return others.reduce((rest, { at }) => deleteRoom(rest, at), quest);
}
