// One gesture at a time, whether by mouse, finger or keys. It is one undo step, and can be cancelled.
import type { Cell } from '@pocket-arcade/core';
import { isSameCell } from '../document/cells.ts';
import { currentLevel, edit, preview, shownLevel } from '../state/document.ts';
import { setView, useView, type Selection, type ToolName } from '../state/view.ts';
import { eraser, fill, pencil, picker, rectangle, straightLine } from './drawing.ts';
import { rooms } from './rooms.ts';
import { select } from './select.ts';
import { patrol, placeThing } from './things.ts';
import type { Gesture, Tool } from './tool.ts';

const TOOLS: Record<ToolName, Tool | null> = {
  select,
  pencil,
  line: straightLine,
  rectangle,
  fill,
  eraser,
  picker,
  place: placeThing,
  patrol,
  rooms,
  pan: null,
};

let active: { gesture: Gesture; cell: Cell; selection: Selection | null } | null = null;

export function isGesturing(): boolean {
  return active !== null;
}

export function release(): void {
  if (!active) return;
  active = null;
  edit(shownLevel());
}

export function press(cell: Cell, tool: ToolName = useView.getState().tool): void {
  release();
  const { selection } = useView.getState();
  setView({ cursor: cell });
  const gesture = TOOLS[tool]?.(cell, currentLevel());
  if (gesture) active = { gesture, cell, selection };
}

export function moveTo(cell: Cell): void {
  if (!isSameCell(cell, useView.getState().cursor)) setView({ cursor: cell });
  if (!active || isSameCell(cell, active.cell)) return;
  active.cell = cell;
  active.gesture.move(cell);
}

export function cancel(): void {
  if (!active) return;
  setView({ selection: active.selection });
  active = null;
  preview(null);
}
