// What loads at the visitor's first press.
export { Crest } from './ending/crest.tsx';
export { End } from './ending/end.tsx';
export { ENDING_CSS as css } from './ending/styles.ts';
export { layTable, paintSupper } from './ending/supper.ts';
export { createFightEffects } from './scene/effects.ts';
export { soundtrack } from './sounds.ts';
