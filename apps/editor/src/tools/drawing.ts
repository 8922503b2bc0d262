import type { Cell } from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/levels';
import type { Stack } from '../document/board.ts';
import { boardOf, thingAt } from '../document/board-of.ts';
import { cellsIn, line, outline, overlap, spanning } from '../document/cells.ts';
import { draw, patchAt } from '../document/edits.ts';
import { preview, shownLevel } from '../state/document.ts';
import type { Gesture } from '../state/gesture.ts';
import { setView, useView } from '../state/view.ts';
import type { Tool } from './tool.ts';

function drawn(level: Level, cells: readonly Cell[], stack: Stack = useView.getState().brush): Level {
  return draw(level, cells, stack, useView.getState().mirror);
}

/** Joins the pointer's samples with lines, so that a fast drag misses no cell. */
function stroke(start: Cell, apply: (level: Level, cells: Cell[]) => Level): Gesture {
  let last = start;
  function move(cell: Cell): void {
    preview(apply(shownLevel(), line(last, cell)));
    last = cell;
  }
  move(start);
  return { move };
}

function shape(start: Cell, level: Level, cellsTo: (end: Cell) => Cell[]): Gesture {
  const move = (cell: Cell): void => preview(drawn(level, cellsTo(cell)));
  move(start);
  return { move };
}

export const pencil: Tool = (start) => stroke(start, (level, cells) => drawn(level, cells));

/** A stroke that begins on a thing erases things, and any other erases tiles. */
export const eraser: Tool = (start, first) => {
  if (!thingAt(first, start)) return stroke(start, (level, cells) => drawn(level, cells, []));
  return stroke(start, (level, cells) =>
    boardOf(level).remove(cells.flatMap((cell) => thingAt(level, cell)?.id ?? [])),
  );
};

export const straightLine: Tool = (start, level) => shape(start, level, (end) => line(start, end));

export const rectangle: Tool = (start, level) =>
  shape(start, level, (end) => {
    const area = spanning(start, end);
    return useView.getState().filled ? cellsIn(overlap(area, boardOf(level).bounds)) : outline(area);
  });

export const fill: Tool = (start, level) => {
  preview(drawn(level, patchAt(level, start)));
  return {};
};

export const picker: Tool = (start, level) => ({
  end() {
    const thing = thingAt(level, start);
    if (thing) setView({ thing, tool: 'place' });
    else if (boardOf(level).areaAt(start)) setView({ brush: boardOf(level).stackAt(start), tool: 'pencil' });
  },
});
