import type { Cell } from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/levels';

/** What a tool does between a press and its release. It shows its work as a preview of the level. */
export interface Gesture {
  move(cell: Cell): void;
}

/** Begins a gesture at a cell. A tool whose work is done at once returns nothing. */
export type Tool = (start: Cell, level: Level) => Gesture | undefined;
