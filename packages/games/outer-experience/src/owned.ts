// What loads when the host gives a profile.
export { paintCover } from './owner/cover.ts';
export { createFleet } from './owner/fleet.ts';
export { Crew, Patch, SailButton, Tracks } from './owner/screens.tsx';
export { OWNER_CSS as css } from './owner/styles.ts';
