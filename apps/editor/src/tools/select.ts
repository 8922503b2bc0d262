import { QUEST_FORMAT, type Cell } from '@pocket-arcade/core';
import { CELL } from '@pocket-arcade/core/mercy-quest';
import type { Level } from '@pocket-arcade/levels';
import { boundsOfEntity } from '@pocket-arcade/mercy-quest/painters';
import type { Thing } from '../document/board.ts';
import { boardOf, thingAt } from '../document/board-of.ts';
import { isEmpty, isInside, isSameCell, overlap, spanning } from '../document/cells.ts';
import type { Gesture } from '../state/gesture.ts';
import { setView, useView } from '../state/view.ts';
import { dragSelection } from './carry.ts';
import { dragPoint, dragThing, selectedThing } from './things.ts';
import type { Tool } from './tool.ts';

/** The foremost thing whose picture covers the middle of a cell, as a house's does far from its door. */
function thingOver(level: Level, [x, y]: Cell): Thing | undefined {
  if (level.format !== QUEST_FORMAT) return undefined;
  const covering = boardOf(level)
    .things()
    .filter(
      ({ what, cell }) =>
        typeof what !== 'string' &&
        what.kind === 'thing' &&
        isInside(boundsOfEntity(what, level), [(x + 0.5 - cell[0]) * CELL, (y + 0.5 - cell[1]) * CELL]),
    );
  return covering.toSorted((a, b) => a.cell[1] - b.cell[1]).at(-1);
}

function marquee(start: Cell, level: Level): Gesture {
  const over = thingOver(level, start);
  setView({ selection: over ? { type: 'thing', id: over.id } : null });
  return {
    move(cell) {
      const area = overlap(spanning(start, cell), boardOf(level).bounds);
      setView({ selection: isEmpty(area) ? null : { type: 'area', area } });
    },
  };
}

export const select: Tool = (start, level) => {
  const { selection } = useView.getState();
  if (selection?.type === 'area' && isInside(selection.area, start)) return dragSelection(start, level);
  const selected = selectedThing(level);
  const pressed = selected && isSameCell(selected.cell, start) ? selected : thingAt(level, start);
  const point = selected?.route.findLastIndex((each) => isSameCell(each, start)) ?? -1;
  if (selected && point >= 0 && pressed?.id !== selected.id) return dragPoint(level, selected, point);
  return pressed ? dragThing(level, pressed) : marquee(start, level);
};
