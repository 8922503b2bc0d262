import type { openSaveSlot } from '../storage/saves.ts';
import type { OpenStorage } from '../storage/shelf.ts';

/** The little that a session needs of its surroundings. A test in Node brings its own. */
export interface Platform {
  storage: OpenStorage;
  /** Left out for a title that saves nothing, so that it does not carry the code. */
  openSaveSlot?: typeof openSaveSlot;
  isCss: (property: string, value: string) => boolean;
  /** Shows an error of the host's own in its console. */
  reportError: (error: unknown) => void;
}

export const BROWSER: Platform = {
  storage: () => localStorage,
  // A host's unit tests may have neither `CSS` nor `reportError`.
  isCss: (property, value) => globalThis.CSS?.supports?.(property, value) ?? true,
  reportError: (error) =>
    queueMicrotask(() => {
      throw error;
    }),
};
