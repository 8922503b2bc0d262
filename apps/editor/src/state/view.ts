// The view: tool, camera and selection. None of it is saved, and only the selection is undone.
import type { Cell, Rectangle, Size } from '@pocket-arcade/core';
import { create } from 'zustand';
import type { Stack, Thing } from '../document/board.ts';
import type { Mirror } from '../document/cells.ts';
import { HEDGE_TILE } from '../document/maze-board.ts';
import type { Selection } from '../document/selection.ts';
import type { Hand } from '../document/tokens.ts';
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

/** The point of the level, in cells, at the middle of the canvas, and the CSS pixels to a cell. */
export interface Camera {
  x: number;
  y: number;
  zoom: number;
}

/** A command that waits to be shown a cell. */
export interface CellRequest {
  /** The cells that the command would take up. */
  areaAt(cell: Cell): Rectangle;
  answer(cell: Cell): void;
}

export interface Notice {
  tone: 'note' | 'error';
  title: string;
  lines: readonly string[];
  /** Asked after every change. The notice goes as soon as the answer is no. */
  isTrue?: () => boolean;
  /** The next press on the canvas answers this. It goes with the notice. */
  request?: CellRequest;
}

export type Pane = 'palette' | 'inspector' | 'checks';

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
  /** The part of the canvas that the tools and the status bar leave free. */
  clearing: Rectangle;
  /** The cell under the pointer, or where the arrow keys have led. */
  cursor: Cell;
  /** Whether the cursor is meant, and is not just where the pointer left the canvas. */
  isPointing: boolean;
  selection: Selection | null;
  /** The cells walked in the last play. */
  trail: readonly Cell[];
  /** Whose steps are shown: the solution's, or those of the problem with this message. `at` counts from 0. */
  steps: { of: string; at: number } | null;
  /** What the player begins with in a play from here. */
  hand: Hand;
  /** Whether the world's pictures may be fetched from other sites. */
  isTrusted: boolean;
  /** What a small screen shows, where a large one shows all three. */
  pane: Pane;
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
  clearing: { x: 0, y: 0, width: 0, height: 0 },
  cursor: [1, 1],
  isPointing: false,
  selection: null,
  trail: [],
  steps: null,
  hand: new Map(),
  isTrusted: false,
  pane: 'palette',
  dialog: null,
  notice: null,
}));

export const setView = useView.setState;

export function notify(tone: Notice['tone'], title: string, ...lines: string[]): void {
  setView({ notice: { tone, title, lines } });
}

/** Says something for as long as it is true. */
export function notifyWhile(
  isTrue: () => boolean,
  tone: Notice['tone'],
  title: string,
  ...lines: string[]
): void {
  setView({ notice: { tone, title, lines, isTrue } });
}

/** Every store that a notice may speak of calls this when it changes. */
export function dropUntrueNotice(): void {
  if (useView.getState().notice?.isTrue?.() === false) setView({ notice: null });
}

useView.subscribe(dropUntrueNotice);

export function closeDialog(): void {
  setView({ dialog: null });
}

/** Opens a dialog, from which there is a way back to the one that is open. */
export function openDialog(dialog: Dialog): void {
  setView((view) => ({ dialog: { back: view.dialog, ...dialog } }));
}

export function goBack(): void {
  setView(({ dialog }) => ({ dialog: dialog?.back ?? null }));
}

/** Gives the keys back to the level. */
export function focusCanvas(): void {
  document.querySelector<HTMLElement>('.board')?.focus({ focusVisible: false });
}
