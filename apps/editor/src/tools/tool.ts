import type { Cell } from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/levels';
import type { Gesture } from '../state/gesture.ts';

/** Begins a gesture at a cell. */
export type Tool = (start: Cell, level: Level) => Gesture;
