// What loads when the host gives a profile.
export { paintCover } from './owner/covers.ts';
export { createGallery } from './owner/gallery.ts';
export { OWNER_CSS as css } from './owner/styles.ts';
