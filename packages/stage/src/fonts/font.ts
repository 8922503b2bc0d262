import { borrow } from '../page/borrow.ts';

/** A typeface that travels inside the script, so that nothing is fetched. */
export interface Font {
  /** Adds it to a page until `signal` aborts. */
  lend(page: Document, signal: AbortSignal): void;
}

/**
 * `family` is a name of our own, so that it cannot replace a host's font. `data` is WOFF2 in base 64. Faces of one
 * family add up: a letter comes from whichever has it.
 */
export function embeddedFont(family: string, data: string): Font {
  return {
    lend: (page, signal) =>
      void borrow(page, data, signal, () => {
        const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
        // Claiming every weight keeps the browser from smearing a bold of its own.
        const face = new FontFace(family, bytes, { weight: '100 900' });
        page.fonts.add(face);
        return [face, () => page.fonts.delete(face)];
      }),
  };
}
