// The cover's words are drawn, so the typeface comes with whichever part loads first.
import type { Font } from '@pocket-arcade/stage';

let deliver: (font: Font) => void;
const delivered = new Promise<Font>((resolve) => (deliver = resolve));

export const TYPEFACE: Font = {
  lend: (page, signal) => void delivered.then((font) => signal.aborted || font.lend(page, signal)),
};

export function takeTypeface<Module extends { typeface: Font }>(loaded: Module): Module {
  deliver(loaded.typeface);
  return loaded;
}
