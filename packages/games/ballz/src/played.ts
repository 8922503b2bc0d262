// What loads at the visitor's first press.
export { FREDOKA as font } from '@pocket-arcade/stage';
export { paintNight } from './art/night.ts';
export { paintFinale } from './ending/finale.ts';
export { Crest, End } from './ending/screens.tsx';
export { PLAYED_CSS as css } from './screens/played-styles.ts';
export { createEffects } from './scene/effects.ts';
export { labelOf } from './scene/label.ts';
export { soundtrack } from './sounds.ts';
