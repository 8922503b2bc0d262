// Keeps baking out of the frame that needs it, once the first picture is up.
import { createContext, type Context } from './canvas.ts';
import { rehearse } from './slices.ts';

/** Ticks that follow one another more closely than this are in the same frame. */
const SAME_FRAME_MILLISECONDS = 3;

/**
 * Call it in each tick with what will be drawn next. That is painted out of sight, a slice a frame, until all
 * that it needs is baked, and then not again until its name changes.
 */
export type Lookahead = (name: string, paint: (context: Context) => void) => void;

export function createLookahead(): Lookahead {
  let ready: string | undefined;
  let workedAt = -Infinity;
  return (name, paint) => {
    if (name === ready || performance.now() - workedAt < SAME_FRAME_MILLISECONDS) return;
    ready = rehearse(() => paint(createContext(1, 1))) ? name : undefined;
    workedAt = performance.now();
  };
}
