// What loads at the visitor's first press.
import { FAREWELL_CSS } from './ending/styles.ts';
import { PLAY_CSS } from './screens/play-styles.ts';

export { End } from './ending/end.tsx';
export { shootFarewell } from './ending/farewell.ts';
export { playLayersOf } from './scene/play.ts';
export * as screens from './screens/play.tsx';
export { soundtrack } from './sounds.ts';

export const css: string = PLAY_CSS + FAREWELL_CSS;
