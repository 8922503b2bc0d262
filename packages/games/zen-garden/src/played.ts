// What loads at the visitor's first press.
export { paintInscription, paintKeepsake } from './ending/keepsake.ts';
export { Keepsake, KeepsakeButton } from './ending/screens.tsx';
export { PLAYED_CSS as css } from './screens/played-styles.ts';
export { Lessons } from './screens/lessons.tsx';
export { createAction } from './scene/action.ts';
export { soundtrack } from './sounds.ts';
