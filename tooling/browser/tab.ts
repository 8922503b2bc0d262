import type { Point, Size } from '@pocket-arcade/core';

/** A browser with one page, real keys and a real mouse, whichever protocol it speaks. Disposing of it ends the browser. */
export interface Tab extends AsyncDisposable {
  open(url: string, size: Size): Promise<void>;
  /** Runs a function in the page. What it takes and gives must be plain JSON. */
  evaluate<Argument, Result>(task: (argument: Argument) => Result, argument: Argument): Promise<Result>;
  click(selector: string): Promise<void>;
  /** Presses on the first point, and lets go on the last. */
  drag(points: readonly Point[]): Promise<void>;
  press(key: Key, heldMs?: number): Promise<void>;
  /** The window as a PNG. */
  screenshot(): Promise<Uint8Array>;
}

export type Key = 'ArrowRight' | 'ArrowUp' | 'Space' | 'Escape' | 'KeyP';

/** The source of an expression that calls a function. */
export function callOf<Argument>(task: (argument: Argument) => unknown, argument: Argument): string {
  return `(${task.toString()})(${JSON.stringify(argument)})`;
}
