// What loads when the host gives a profile.
export { paintCover } from './owner/cover.ts';
export { createGallery } from './owner/gallery.ts';
export { Portrait } from './owner/portrait.tsx';
export { OWNER_CSS as css } from './owner/styles.ts';
