import type { openSaveSlot } from '../storage/saves.ts';
import type { OpenStorage } from '../storage/shelf.ts';

/** The little that a session needs of its surroundings. A test in Node brings its own. */
export interface Platform {
  storage: OpenStorage;
  /** Left out for a title that saves nothing, so that it does not carry the code. */
  openSaveSlot?: typeof openSaveSlot;
  /** Shows an error of the host's own in its console. */
  reportError: (error: unknown) => void;
}

export const BROWSER: Platform = {
  storage: () => localStorage,
  // A host's unit tests may have no `reportError`.
  reportError: (error) =>
    queueMicrotask(() => {
      throw error;
    }),
};
