// What loads when the host gives a profile.
export { paintSketch as paintCover } from '@pocket-arcade/adventure';
export { OWNER_CSS as css } from './owner/styles.ts';
