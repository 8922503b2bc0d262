import type { Cell, Rectangle } from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/levels';
import { boardOf, thingAt } from '../document/board-of.ts';
import { between, isInside, isSameCell, overlap, shifted, spanning } from '../document/cells.ts';
import { clearArea, copyArea, stamp, type Clip } from '../document/clip.ts';
import { preview } from '../state/document.ts';
import type { Gesture } from '../state/gesture.ts';
import { setView, useView, type Floating, type Selection } from '../state/view.ts';
import { dragPoint, dragThing, selectedThing } from './things.ts';
import type { Tool } from './tool.ts';

/** The selected piece, and the level without it. */
export function lift(
  level: Level,
  { area, floating }: { area: Rectangle; floating?: Floating },
): Omit<Floating, 'result'> {
  return floating?.result === level
    ? floating
    : { base: clearArea(level, area), clip: copyArea(level, area) };
}

/** Shows a piece set down at a cell, and selects it. Null if it would lose one of its things there. */
export function setDown(base: Level, clip: Clip, [x, y]: Cell): Level | null {
  const result = stamp(base, clip, [x, y]);
  const area = { x, y, width: clip.width, height: clip.height };
  if (result) setView({ selection: { type: 'area', area, floating: { base, clip, result } } });
  return result;
}

function dragArea(start: Cell, level: Level, selection: Selection & { type: 'area' }): Gesture {
  const { base, clip } = lift(level, selection);
  return {
    move(cell) {
      const isHome = isSameCell(cell, start);
      if (isHome) setView({ selection });
      const result = isHome
        ? level
        : setDown(base, clip, shifted([selection.area.x, selection.area.y], between(start, cell)));
      if (result) preview(result);
    },
  };
}

function marquee(start: Cell, level: Level): Gesture {
  setView({ selection: null });
  return {
    move(cell) {
      const area = overlap(spanning(start, cell), boardOf(level).bounds);
      setView({ selection: area.width * area.height > 0 ? { type: 'area', area } : null });
    },
  };
}

export const select: Tool = (start, level) => {
  const { selection } = useView.getState();
  if (selection?.type === 'area' && isInside(selection.area, start)) return dragArea(start, level, selection);
  const pressed = thingAt(level, start);
  const selected = selectedThing(level);
  const point = selected?.route.findLastIndex((each) => isSameCell(each, start)) ?? -1;
  if (selected && point >= 0 && pressed?.id !== selected.id) return dragPoint(level, selected, point);
  return pressed ? dragThing(level, pressed) : marquee(start, level);
};
