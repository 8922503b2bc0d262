import { createContext, type Context } from '../view/canvas.ts';
import { makeInSlice, rehearse } from '../view/slices.ts';

export type Foreseen = (context: Context) => void;

/**
 * Says what may be shown next, so that its sprites are made between frames and not in the one that needs
 * them. The pictures are painted out of sight, perhaps many times, so they must change nothing but caches.
 * A call for the same `situation` as the last does nothing, and one for another drops what was waiting.
 */
export type Foresee = (situation: string, list: () => Foreseen[]) => void;

export function createForesight(guard: (task: () => void) => void): { foresee: Foresee; stop: () => void } {
  const scratch = createContext(1, 1);
  let present: string | undefined;
  let waiting: Foreseen[] = [];
  let nextSlice: ReturnType<typeof setTimeout> | undefined;

  function work(): void {
    while (waiting[0]) {
      // Sizing it again undoes whatever an interrupted painter left set.
      scratch.canvas.width = 1;
      waiting[0](scratch);
      waiting.shift();
      // An empty step ends a slice that is used up, even by pictures that had nothing to make.
      makeInSlice(() => {});
    }
  }

  function workSoon(): void {
    clearTimeout(nextSlice);
    if (waiting.length === 0) return;
    nextSlice = setTimeout(() =>
      guard(() => {
        rehearse(work);
        workSoon();
      }),
    );
  }

  return {
    foresee(situation, list) {
      if (situation === present) return;
      present = situation;
      waiting = list();
      workSoon();
    },
    stop: () => clearTimeout(nextSlice),
  };
}
