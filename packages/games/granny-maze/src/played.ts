// What loads at the visitor's first press.
export { soundtrack } from './sounds.ts';
export { paintEnding } from './ending/hugs.ts';
export { End } from './ending/sampler.tsx';
export { ENDING_CSS as css } from './ending/styles.ts';
export { createEffects } from './scene/effects.ts';
export { Closing } from './ending/closing.tsx';
export { paintCurtain } from './ending/curtain.ts';
export { createReveal } from './ending/reveal.ts';
export { paintLandmarks } from './scene/landmarks.ts';
export { remember } from './scene/memory.ts';
export { paintFireflies } from './art/fireflies.ts';
export { paintGuide } from './scene/medallions.ts';
export { plantedTile } from './scene/planting.ts';
export { paintTag } from './scene/tag.ts';
