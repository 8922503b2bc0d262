// What loads only when the host gives a profile.
export { paintCover } from './owner/cover.ts';
export { paintBanner, paintCorner, paintSpecials, paintThanks } from './owner/inside.ts';
export { paintShopfront } from './owner/shopfront.ts';
export { CSS as css } from './owner/styles.ts';
