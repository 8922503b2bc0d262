// The shell's screens for a profile, which load when a host gives one.
export { Badge, WorksTool } from './buttons.tsx';
export { OWNER_CSS as css } from './styles.ts';
export { WorksSheet } from './works-sheet.tsx';
