import { MOST_CELLS_A_SIDE } from '@pocket-arcade/core';
import { LevelError } from './refusal.ts';

/** The most that is read, both of a file and of what its compressed parts inflate to. */
export const MOST_BYTES: number = 32 * 1024 * 1024;

export const DEEPEST_GROUP = 64;

export function tooDeep(): LevelError {
  return new LevelError(`Groups are nested past the limit of ${DEEPEST_GROUP}.`);
}

export function checkBytes(bytes: number, what: string): void {
  if (bytes > MOST_BYTES) throw new LevelError(`${what} is past the limit of 32 MB.`);
}

/** Counts the cells of all the layers that are read together, before any is decoded. */
export function createCellBudget(): (width: number, height: number) => void {
  let cells = 0;
  return (width, height) => {
    checkSize(width, height);
    cells += width * height;
    checkBytes(cells * Uint32Array.BYTES_PER_ELEMENT, 'What the layers inflate to');
  };
}

export function tooManyCells(what: string): LevelError {
  return new LevelError(`${what} is past the limit of ${MOST_CELLS_A_SIDE} × ${MOST_CELLS_A_SIDE} cells.`);
}

export function checkSize(width: number, height: number): void {
  if (width > MOST_CELLS_A_SIDE || height > MOST_CELLS_A_SIDE)
    throw tooManyCells(`A size of ${width} × ${height}`);
}
