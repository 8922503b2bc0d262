// What loads at the visitor's first press, or at once for a cafe that opens on a close-up.
export { paintNewStamp } from './ending/card.ts';
export { SaveKeepsake } from './ending/save.tsx';
export { paintCloseUp } from './scene/close-ups.ts';
export { Reading } from './scene/reading.tsx';
export { soundtrack } from './sounds.ts';
