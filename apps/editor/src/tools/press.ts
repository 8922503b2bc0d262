import type { Cell } from '@pocket-arcade/core';
import { currentLevel } from '../state/document.ts';
import { begin } from '../state/gesture.ts';
import { useView, type ToolName } from '../state/view.ts';
import { eraser, fill, pencil, picker, rectangle, straightLine } from './drawing.ts';
import { rooms } from './rooms.ts';
import { select } from './select.ts';
import { patrol, placeThing } from './things.ts';
import type { Tool } from './tool.ts';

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

export function press(cell: Cell, tool: ToolName = useView.getState().tool): void {
  begin(cell, () => TOOLS[tool]?.(cell, currentLevel()));
}
