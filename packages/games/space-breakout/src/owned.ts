// What loads when a host gives a profile.
export { FREDOKA as font } from '@pocket-arcade/stage';
export { paintCover } from './owner/cover.ts';
export { createGallery } from './owner/gallery.ts';
export { OWNER_CSS as css } from './owner/styles.ts';
