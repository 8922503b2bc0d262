import type { Cell } from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/levels';
import { boardOf, thingAt } from '../document/board-of.ts';
import { isEmpty, isInside, isSameCell, overlap, spanning } from '../document/cells.ts';
import type { Gesture } from '../state/gesture.ts';
import { setView, useView } from '../state/view.ts';
import { dragSelection } from './carry.ts';
import { dragPoint, dragThing, selectedThing } from './things.ts';
import type { Tool } from './tool.ts';

function marquee(start: Cell, level: Level): Gesture {
  setView({ selection: null });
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
  const pressed = thingAt(level, start);
  const selected = selectedThing(level);
  const point = selected?.route.findLastIndex((each) => isSameCell(each, start)) ?? -1;
  if (selected && point >= 0 && pressed?.id !== selected.id) return dragPoint(level, selected, point);
  return pressed ? dragThing(level, pressed) : marquee(start, level);
};
