// What loads when a host gives a profile.
export { paintCover } from './owner/cover.ts';
export { createGallery } from './owner/gallery.ts';
export { OWNER_CSS as css } from './owner/styles.ts';
