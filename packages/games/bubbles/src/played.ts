// What loads at the visitor's first press.
export { FREDOKA as font } from '@pocket-arcade/stage';
export { bowOf, paintFinale, paintSunrise } from './ending/finale.ts';
export { Crest, End } from './ending/screens.tsx';
export { ENDING_CSS as css } from './ending/styles.ts';
export { soundtrack } from './sounds.ts';
