// One gesture at a time, whether by mouse, finger or keys. It is one undo step, and can be cancelled.
import type { Cell } from '@pocket-arcade/core';
import { isSameCell } from '../document/cells.ts';
import { edit, preview, shownLevel } from './document.ts';
import { setView, useView, type Selection } from './view.ts';

/** What a tool does between a press and its release. It shows its work as a preview of the level. */
export interface Gesture {
  move(cell: Cell): void;
}

let active: { gesture: Gesture; cell: Cell; selection: Selection | null } | null = null;

export function isGesturing(): boolean {
  return active !== null;
}

export function release(): void {
  if (!active) return;
  active = null;
  edit(shownLevel());
}

/** Ends any gesture under way, and starts the next at a cell. */
export function begin(cell: Cell, start: () => Gesture | undefined): void {
  release();
  const { selection } = useView.getState();
  setView({ cursor: cell });
  const gesture = start();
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
