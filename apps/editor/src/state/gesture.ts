// One gesture at a time, whether by mouse, finger or keys. It is one undo step, and can be cancelled.
import type { Cell } from '@pocket-arcade/core';
import { isSameCell } from '../document/cells.ts';
import type { Selection } from '../document/selection.ts';
import { editAndSelect, preview, shownLevel } from './document.ts';
import { setView, useView } from './view.ts';

/**
 * What a tool does between a press and its release. Until then it changes only the preview of the level and the
 * selection, as the press may yet turn out to be the first finger of a pinch.
 */
export interface Gesture {
  move?(cell: Cell): void;
  /** Called once the preview is the level, and never after a cancel. */
  end?(): void;
}

let active: { gesture: Gesture; cell: Cell; selection: Selection | null } | null = null;

export function isGesturing(): boolean {
  return active !== null;
}

export function release(): void {
  if (!active) return;
  const { gesture, selection } = active;
  active = null;
  editAndSelect({ level: shownLevel(), selection: useView.getState().selection }, selection);
  gesture.end?.();
}

/** Ends any gesture under way, and starts the next at a cell. */
export function begin(cell: Cell, start: () => Gesture): void {
  release();
  const { selection } = useView.getState();
  setView({ cursor: cell, isPointing: true });
  active = { gesture: start(), cell, selection };
}

export function moveTo(cell: Cell): void {
  const { cursor, isPointing } = useView.getState();
  if (!isPointing || !isSameCell(cell, cursor)) setView({ cursor: cell, isPointing: true });
  if (!active || isSameCell(cell, active.cell)) return;
  active.cell = cell;
  active.gesture.move?.(cell);
}

export function cancel(): void {
  if (!active) return;
  const { selection } = active;
  active = null;
  preview(null);
  setView({ selection });
}
