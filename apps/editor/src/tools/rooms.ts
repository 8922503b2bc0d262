import { QUEST_FORMAT } from '@pocket-arcade/core';
import { roomPosition } from '../document/quest-board.ts';
import { addRoom, moveRoom, roomAt } from '../document/rooms.ts';
import { preview } from '../state/document.ts';
import { setView } from '../state/view.ts';
import type { Tool } from './tool.ts';

/** A press on an empty place adds a room there, and a drag moves one. */
export const rooms: Tool = (start, level) => {
  if (level.format !== QUEST_FORMAT) return undefined;
  const from = roomPosition(level, start);
  const isNew = !roomAt(level, from);
  setView({ selection: { type: 'room', at: from } });
  if (isNew) preview(addRoom(level, from));
  return {
    move(cell) {
      const at = roomPosition(level, cell);
      setView({ selection: { type: 'room', at } });
      preview(isNew ? addRoom(level, at) : moveRoom(level, from, at));
    },
  };
};
