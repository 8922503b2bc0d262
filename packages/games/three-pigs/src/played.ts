// What loads at the visitor's first press.
export { Crest } from './ending/crest.tsx';
export { End } from './ending/end.tsx';
export { paintLastPage } from './ending/last-page.ts';
export { ENDING_CSS as css } from './ending/styles.ts';
export { createEffects } from './scene/effects.ts';
export { paintPicture, pictureOf } from './scene/picture.ts';
export { soundtrack } from './sounds.ts';
