import { MOST_CELLS_A_SIDE, MOST_ROOMS, QUEST_FORMAT, type Cell } from '@pocket-arcade/core';
import { outline, widened } from '../document/cells.ts';
import { describeLoss, isNothing, lossBetween } from '../document/loss.ts';
import { roomArea, roomPosition } from '../document/quest-board.ts';
import { addRoom, hasSpaceForRoom, moveRoom, roomAt } from '../document/rooms.ts';
import { currentLevel, preview } from '../state/document.ts';
import { announce, refuse } from '../state/remarks.ts';
import { setView } from '../state/view.ts';
import type { Tool } from './tool.ts';

export function refuseAnotherRoom(): void {
  refuse(
    'There is no space for another room',
    `A world holds ${MOST_ROOMS} rooms at most, with ${MOST_CELLS_A_SIDE} × ${MOST_CELLS_A_SIDE} cells in all.`,
  );
}

/** A press on an empty place adds a room there, and a drag moves one. */
export const rooms: Tool = (start, level) => {
  if (level.format !== QUEST_FORMAT) return {};
  const from = roomPosition(level, start);
  const isNew = !roomAt(level, from);
  if (isNew && !hasSpaceForRoom(level)) return { end: refuseAnotherRoom };
  let at = from;
  const move = (cell: Cell): void => {
    at = roomPosition(level, cell);
    preview(isNew ? addRoom(level, at) : moveRoom(level, from, at));
    setView({ selection: { type: 'room', at } });
  };
  move(start);
  return {
    move,
    end() {
      const opened = isNew && lossBetween(level, currentLevel(), outline(widened(roomArea(level, at), 1)));
      if (opened && !isNothing(opened))
        announce(`A way into the new room was made through ${describeLoss(opened)}`);
    },
  };
};
