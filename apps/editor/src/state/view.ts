// The view: tool, camera and selection. None of it is saved or undone.
import type { Cell, Rectangle, Size } from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/levels';
import { create } from 'zustand';
import type { Stack, Thing } from '../document/board.ts';
import type { Mirror } from '../document/cells.ts';
import type { Clip } from '../document/clip.ts';
import { HEDGE_TILE } from '../document/maze-board.ts';
import type { Dialog } from './dialog.ts';

export type ToolName =
  | 'select'
  | 'pencil'
  | 'line'
  | 'rectangle'
  | 'fill'
  | 'eraser'
  | 'picker'
  | 'place'
  | 'patrol'
  | 'rooms'
  | 'pan';

/** A piece that was pasted or moved. For as long as `result` is the level, moving it on uncovers `base`. */
export interface Floating {
  base: Level;
  clip: Clip;
  result: Level;
}

export type Selection =
  | { type: 'area'; area: Rectangle; floating?: Floating }
  | { type: 'thing'; id: string }
  | { type: 'room'; at: Cell };

/** The point of the level, in cells, at the middle of the canvas, and the CSS pixels to a cell. */
export interface Camera {
  x: number;
  y: number;
  zoom: number;
}

export interface Notice {
  tone: 'note' | 'error';
  title: string;
  lines: readonly string[];
}

export interface ViewState {
  tool: ToolName;
  brush: Stack;
  /** What the place tool puts down. */
  thing: Thing | null;
  mirror: Mirror;
  filled: boolean;
  grid: boolean;
  routes: boolean;
  camera: Camera;
  /** The canvas, in CSS pixels. */
  viewport: Size;
  /** The cell under the pointer, or where the arrow keys have led. */
  cursor: Cell;
  selection: Selection | null;
  /** The cells walked in the last play. */
  trail: readonly Cell[];
  dialog: Dialog | null;
  notice: Notice | null;
}

export const useView = create<ViewState>(() => ({
  tool: 'pencil',
  brush: [HEDGE_TILE],
  thing: null,
  mirror: { across: false, down: false },
  filled: true,
  grid: true,
  routes: true,
  camera: { x: 0, y: 0, zoom: 32 },
  viewport: { width: 0, height: 0 },
  cursor: [1, 1],
  selection: null,
  trail: [],
  dialog: null,
  notice: null,
}));

export const setView = useView.setState;

export function notify(tone: Notice['tone'], title: string, ...lines: string[]): void {
  setView({ notice: { tone, title, lines } });
}

export function closeDialog(): void {
  setView({ dialog: null });
}

/** Gives the keys back to the level. */
export function focusCanvas(): void {
  document.querySelector<HTMLElement>('.board')?.focus({ focusVisible: false });
}
