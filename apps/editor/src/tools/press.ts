import type { Cell } from '@pocket-arcade/core';
import { currentLevel } from '../state/document.ts';
import { begin, type Gesture } from '../state/gesture.ts';
import { setView, useView, type CellRequest, type ToolName } from '../state/view.ts';
import { eraser, fill, pencil, picker, rectangle, straightLine } from './drawing.ts';
import { rooms } from './rooms.ts';
import { select } from './select.ts';
import { patrol, placeThing } from './things.ts';
import type { Tool } from './tool.ts';

const TOOLS: Record<ToolName, Tool> = {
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
  pan: () => ({}),
};

function answering(request: CellRequest): Gesture {
  return {
    end() {
      setView({ notice: null });
      request.answer(useView.getState().cursor);
    },
  };
}

export function press(cell: Cell, tool: ToolName = useView.getState().tool): void {
  const request = useView.getState().notice?.request;
  begin(cell, () => (request ? answering(request) : TOOLS[tool](cell, currentLevel())));
}
