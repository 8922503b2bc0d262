// What loads at the visitor's first press.
import { ENDING_CSS } from './ending/styles.ts';
import { PLAY_CSS } from './screens/play-styles.ts';

export { Crest } from './ending/crest.tsx';
export { End } from './ending/end.tsx';
export { layTable, paintSupper } from './ending/supper.ts';
export { createFightEffects } from './scene/effects.ts';
export * as screens from './screens/play.ts';
export { soundtrack } from './sounds.ts';

export const css: string = PLAY_CSS + ENDING_CSS;
