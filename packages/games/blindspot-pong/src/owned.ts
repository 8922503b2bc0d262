// What loads when the host gives a profile.
export { paintCover } from './owner/cover.ts';
export { createGallery } from './owner/gallery.ts';
export { shortened } from './owner/shortened.ts';
export { CSS as css } from './owner/styles.ts';
