import { QUEST_FORMAT, type Cell } from '@pocket-arcade/core';
import { nudgeSelection } from '../commands/moving.ts';
import { boardOf } from '../document/board-of.ts';
import { isInside, oneCell, shifted } from '../document/cells.ts';
import { bringIntoSight, reveal } from '../state/camera.ts';
import { currentLevel } from '../state/document.ts';
import { isGesturing, moveTo, release } from '../state/gesture.ts';
import { useView, type ToolName } from '../state/view.ts';
import { press } from '../tools/press.ts';

export const ARROWS: Record<string, Cell> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

/** With these, one Enter marks the start and another the end. */
const TWO_POINT_TOOLS: ToolName[] = ['line', 'rectangle'];

function moveCursor([across, down]: Cell): void {
  const level = currentLevel();
  const { cursor, tool } = useView.getState();
  const { x, y, width, height } = boardOf(level).bounds;
  const [stepX, stepY] = tool === 'rooms' && level.format === QUEST_FORMAT ? level.roomSize : [1, 1];
  const [marginX, marginY] = tool === 'rooms' ? [stepX, stepY] : [0, 0];
  const reach = { x: x - marginX, y: y - marginY, width: width + 2 * marginX, height: height + 2 * marginY };
  const next = shifted(cursor, [across * stepX, down * stepY]);
  const cell: Cell = isInside(reach, next) ? next : isInside(reach, cursor) ? cursor : [x, y];
  moveTo(cell);
  reveal(cell);
}

/** The arrows move a cursor, Enter clicks there, and holding Shift drags. */
export function listenToKeys(canvas: HTMLCanvasElement, signal: AbortSignal): void {
  let isShiftDragging = false;

  function onKeyDown(event: KeyboardEvent): void {
    const { cursor, tool, notice } = useView.getState();
    const arrow = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || (!arrow && event.key !== 'Enter')) return;
    event.preventDefault();
    if (arrow && event.altKey) return nudgeSelection(arrow);
    if (arrow) {
      if (event.shiftKey && !isGesturing()) press(cursor);
      isShiftDragging ||= event.shiftKey;
      return moveCursor(arrow);
    }
    // An Enter that is held may have begun in a field, or on a button.
    if (event.repeat) return;
    if (isGesturing()) return release();
    bringIntoSight(oneCell(cursor));
    press(cursor);
    if (notice?.request || !TWO_POINT_TOOLS.includes(tool)) release();
  }

  function onKeyUp({ key }: KeyboardEvent): void {
    if (key !== 'Shift' || !isShiftDragging) return;
    isShiftDragging = false;
    release();
  }

  canvas.addEventListener('keydown', onKeyDown, { signal });
  canvas.addEventListener('keyup', onKeyUp, { signal });
  canvas.addEventListener('blur', release, { signal });
}
