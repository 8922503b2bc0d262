import type { Cell } from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/levels';
import type { Gesture } from '../state/gesture.ts';

/** Begins a gesture at a cell. A tool whose work is done at once returns nothing. */
export type Tool = (start: Cell, level: Level) => Gesture | undefined;
