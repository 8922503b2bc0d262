// What loads at the visitor's first press.
export { FREDOKA as font } from '@pocket-arcade/stage';
export { paintPostcard } from './ending/postcard.ts';
export { Crest, End } from './ending/screens.tsx';
export { ENDING_CSS as css } from './ending/styles.ts';
export { soundtrack } from './sounds.ts';
