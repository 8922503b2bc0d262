import type { ReactElement } from 'react';

/** Strokes on a grid of 20 by 20. */
export const ICONS = {
  play: 'M6 4v12l10-6z',
  pause: 'M7 4v12M13 4v12',
  sound: 'M3 8v4h3l4 4V4L6 8zM13.5 7.5a3.5 3.5 0 0 1 0 5M16 5a7 7 0 0 1 0 10',
  muted: 'M3 8v4h3l4 4V4L6 8zM14 8l4 4M18 8l-4 4',
  expand: 'M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4',
  shrink: 'M7 3v4H3M17 7h-4V3M13 17v-4h4M3 13h4v4',
  home: 'M3 10l7-7 7 7M5 9v8h10V9',
  again: 'M4 10a6 6 0 1 0 2-4.5L4 7.5M4 3.5v4h4',
} as const;

export function Icon({ path }: { path: string }): ReactElement {
  return (
    <svg className="pa-icon" viewBox="0 0 20 20" aria-hidden>
      <path d={path} />
    </svg>
  );
}
