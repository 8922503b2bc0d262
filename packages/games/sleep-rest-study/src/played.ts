// What loads at the visitor's first press.
export { soundtrack } from './sounds.ts';
export { Crest } from './ending/crest.tsx';
export { paintLastDay } from './ending/last-day.ts';
export { End } from './ending/report-card.tsx';
export { ENDING_CSS as css } from './ending/styles.ts';
export { createEffects } from './scene/effects.ts';
