import { MAZE_FORMAT, wrap, type Cell, type Quest } from '@pocket-arcade/core';
import { count, type Level } from '@pocket-arcade/levels';
import { boardOf, thingsAt } from '../document/board-of.ts';
import type { KitSort } from '../document/kit.ts';
import { inWords, nameOfThing } from '../document/names.ts';
import { roomPosition } from '../document/quest-board.ts';
import { describeUses } from '../document/uses.ts';

export function describeCell(level: Level, cell: Cell): string {
  const board = boardOf(level);
  const things = thingsAt(level, cell).toReversed().map(nameOfThing);
  const tiles = board.stackAt(cell).map(({ name }) => inWords(name));
  const holds = (bare: string): string => [...things, tiles.at(-1) ?? bare].join(' on ');
  if (level.format === MAZE_FORMAT)
    return `${cell.join(', ')} · ${board.areaAt(cell) ? holds('Path') : 'Outside'}`;
  const room = `Room ${roomPosition(level, cell).join(', ')}`;
  if (!board.areaAt(cell)) return `${room} · Empty`;
  return `${room} · ${wrap(cell[0], level.roomSize[0])}, ${wrap(cell[1], level.roomSize[1])} · ${holds('Ground')}`;
}

export function describeLevel(level: Level): string {
  const { width, height } = boardOf(level).bounds;
  if (level.format === MAZE_FORMAT) return `Maze, ${width} × ${height}`;
  return `World, ${count(level.rooms.length, 'room')} of ${level.roomSize.join(' × ')}`;
}

export function describeUse(quest: Quest, sort: KitSort, name: string): string {
  const uses = describeUses(quest, sort, name);
  return uses ? `Used by ${uses}` : 'Not used yet';
}
