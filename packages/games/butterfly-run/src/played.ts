// What loads at the visitor's first press.
export { soundtrack } from './sounds.ts';
export { Crest, End } from './ending/screens.tsx';
export { paintEnding, prepareEndings } from './ending/paint.ts';
export { paintDawn } from './scene/dawn.ts';
export { paintReunion } from './ending/reunion.ts';
export { ENDING_CSS as css } from './ending/styles.ts';
