import { MOST_CELLS_A_SIDE } from '@pocket-arcade/core';
import { LevelError } from './refusal.ts';

/** The most that is read, both of a file and of what its compressed parts inflate to. */
export const MOST_BYTES: number = 32 * 1024 * 1024;

export function checkBytes(bytes: number, what: string): void {
  if (bytes > MOST_BYTES) throw new LevelError(`${what} is past the limit of 32 MB.`);
}

export function tooManyCells(what: string): LevelError {
  return new LevelError(`${what} is past the limit of ${MOST_CELLS_A_SIDE} × ${MOST_CELLS_A_SIDE} cells.`);
}

export function checkSize(width: number, height: number): void {
  if (width > MOST_CELLS_A_SIDE || height > MOST_CELLS_A_SIDE)
    throw tooManyCells(`A size of ${width} × ${height}`);
}
