import * as v from 'valibot';
import { check, oneOf, such, wholeNumber, type Schema } from '../run/schema.ts';
import type { Cell } from './grid.ts';

/** The most cells that a level may have across, or down. */
export const MOST_CELLS_A_SIDE = 1024;

/** One thing that a player does. */
export interface PlayStep {
  /** One plain sentence. */
  text: string;
  place: Cell | null;
}

/** Something that a check found. An error makes a level unplayable, and a warning does not. */
export interface Problem {
  severity: 'error' | 'warning';
  /** One plain sentence. */
  message: string;
  /** Null when it concerns the level as a whole. */
  place: Cell | null;
  /** How to get into this trouble, from the start. */
  steps?: PlayStep[];
}

export function errorsOf<Found extends Problem>(problems: readonly Found[]): Found[] {
  return problems.filter(({ severity }) => severity === 'error');
}

/** A position or a size. Of two numbers, the one that is wrong is named. */
export function wholePair(lowest: number, highest: number): Schema<Cell> {
  const two = such<unknown[]>('two whole numbers', (value) => Array.isArray(value) && value.length === 2);
  return v.pipe(two, v.array(wholeNumber(lowest, highest))) as Schema<unknown> as Schema<Cell>;
}

/** Refuses another kind of file, or a newer one, before anything else of it is read. */
export function checkVersion(value: unknown, format: string, newest: number, subject: string): void {
  const { version } = check(
    v.object({ format: oneOf([format]), version: wholeNumber(1, 9999) }),
    value,
    subject,
  );
  if (version > newest) {
    throw new Error(
      `${subject}.version is ${version}, which is newer than the version ${newest} that this release reads.`,
    );
  }
}
