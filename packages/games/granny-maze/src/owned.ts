// What loads when the host gives a profile.
export { BragBook, Dedication, Snapshots } from './owner/brag-book.tsx';
export { paintCover } from './owner/cover.ts';
export { paintGallery } from './owner/gallery.ts';
export { OWNER_CSS as css } from './owner/styles.ts';
