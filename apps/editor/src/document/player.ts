// A world has a player for as long as nobody points at them and removes them.
import type { Cell, Quest, Rectangle } from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/levels';
import type { Thing } from './board.ts';
import { boardOf } from './board-of.ts';
import { between, cellsIn, isInside, middleCell } from './cells.ts';
import { createThing, kindOfThing, movedTo } from './edits.ts';
import type { Hand } from './tokens.ts';
import { settled } from './version.ts';

export function playerOf(level: Level): Thing | undefined {
  return boardOf(level)
    .things()
    .find((thing) => kindOfThing(thing) === 'player');
}

/** The nearest cell with no wall and no thing, in the nearest room that has one. */
export function openCellNear(level: Level, near: Cell): Cell | undefined {
  const board = boardOf(level);
  const taken = new Set(board.things().map(({ cell }) => cell.join()));
  const isOpen = (cell: Cell): boolean =>
    !taken.has(cell.join()) && !board.stackAt(cell).some(({ blocksMove }) => blocksMove);
  const steps = (cell: Cell): number => Math.hypot(...between(near, cell));
  const remoteness = (area: Rectangle): number => (isInside(area, near) ? -1 : steps(middleCell(area)));
  for (const area of board.areas().toSorted((a, b) => remoteness(a) - remoteness(b))) {
    const open = cellsIn(area).filter(isOpen);
    if (open.length > 0) return open.reduce((best, cell) => (steps(cell) < steps(best) ? cell : best));
  }
  return undefined;
}

/** The level after an edit, with the player put back near a cell if the edit took them. */
export function keepingPlayer(before: Level, after: Level, near?: Cell): Level {
  const player = playerOf(before);
  const [area] = boardOf(after).areas();
  if (!player || !area || playerOf(after)) return after;
  const cell = openCellNear(after, near ?? player.cell) ?? middleCell(area);
  return boardOf(after).put([{ ...player, cell }]);
}

/** The world with tokens lying under the player, who picks them up as the game begins. */
export function holding(quest: Quest, hand: Hand): Level {
  const board = boardOf(quest);
  const cell = playerOf(quest)?.cell ?? [0, 0];
  const items = [...hand]
    .filter(([, count]) => count > 0)
    .map(([token, count]) => movedTo(createThing('item', { token, count }), cell));
  return settled(board.put(board.admit(items)));
}
