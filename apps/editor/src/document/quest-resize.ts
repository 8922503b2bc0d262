import { SIDE_STEPS, clamp, createAtlas, entitiesOf, wrap, type Cell, type Quest } from '@pocket-arcade/core';
import type { Thing } from './board.ts';
import { cellsIn, grown, isSameCell, shifted, spanning, type Growth } from './cells.ts';

function sizeAfter({ roomSize: [width, height] }: Quest, { left, top, right, bottom }: Growth): Cell {
  return [width + left + right, height + top + bottom];
}

/** The rooms alone. What is at an edge carries on to the new edge, so that no way opens round a wall. */
export function withRoomsResized(quest: Quest, growth: Growth): Quest {
  const rooms = quest.rooms.map((room) => ({
    ...room,
    rows: grown(room.rows, growth),
    ...(room.layers && { layers: room.layers.map((rows) => grown(rows, growth)) }),
  }));
  return { ...quest, roomSize: sizeAfter(quest, growth), rooms, entities: [] };
}

/** Where a cell's tile goes. If it is cut off, this is the nearest cell that its room still has. */
export function cellAfter(quest: Quest, growth: Growth, cell: Cell, reach: Cell = [0, 0]): Cell {
  const size = sizeAfter(quest, growth);
  const shift = shifted([growth.left, growth.top], reach);
  const along = (axis: 0 | 1): number =>
    Math.floor(cell[axis] / quest.roomSize[axis]) * size[axis] +
    clamp(wrap(cell[axis], quest.roomSize[axis]) + shift[axis], 0, size[axis] - 1);
  return [along(0) + 0, along(1) + 0];
}

export function isCutOff(quest: Quest, growth: Growth, [x, y]: Cell): boolean {
  const [width, height] = sizeAfter(quest, growth);
  const [across, down] = [wrap(x, quest.roomSize[0]) + growth.left, wrap(y, quest.roomSize[1]) + growth.top];
  return across < 0 || down < 0 || across >= width || down >= height;
}

/** More tiles for each door at an edge that the new cells would lead round, or part from its other half. */
export function longerDoors(quest: Quest, growth: Growth, things: readonly Thing[]): Thing[] {
  const atlas = createAtlas(quest);
  const [width, height] = quest.roomSize;
  const colours = new Map(entitiesOf(quest, 'door').map((door) => [atlas.cellOf(door).join(), door.colour]));
  return things.flatMap((thing) => {
    const { what, cell } = thing;
    if (typeof what === 'string' || what.kind !== 'door') return [];
    const isPart = (other: Cell): boolean => colours.get(other.join()) === what.colour;
    const isWay = (other: Cell): boolean => !isPart(other) && !atlas.blocksMove(...other);
    const [x, y] = what.at;
    const added = [
      y === 0 ? growth.top : 0,
      x === 0 ? growth.left : 0,
      x === width - 1 ? growth.right : 0,
      y === height - 1 ? growth.bottom : 0,
    ];
    const [top = 0, left = 0, right = 0, bottom = 0] = SIDE_STEPS.map(([across, down], side) => {
      const beside = [shifted(cell, [down, across]), shifted(cell, [-down, -across])];
      const isNeeded = isPart(shifted(cell, [across, down])) || beside.some(isWay);
      return isNeeded ? Math.max(added[side] ?? 0, 0) : 0;
    });
    if (isCutOff(quest, growth, cell)) return [];
    const after = (reach: Cell): Cell => cellAfter(quest, growth, cell, reach);
    return cellsIn(spanning(after([-left, -top]), after([right, bottom])))
      .filter((each) => !isSameCell(each, after([0, 0])))
      .map((each) => ({ ...thing, id: '', cell: each }));
  });
}
