import type { Cell } from './grid.ts';

/** The most cells that a level may have across, or down. */
export const MOST_CELLS_A_SIDE = 1024;

/** Something that a check found. An error makes a level unplayable, and a warning does not. */
export interface Problem {
  severity: 'error' | 'warning';
  /** One plain sentence. */
  message: string;
  /** Null when it concerns the level as a whole. */
  place: Cell | null;
}

export function errorsOf(problems: readonly Problem[]): Problem[] {
  return problems.filter(({ severity }) => severity === 'error');
}
