import type { Theme } from '@pocket-arcade/stage';

/** Everything is drawn in the theme's ink on its background, so a host can recolour the whole court. */
export const THEME: Theme = {
  background: '#0a0a0a',
  ink: '#f5f5f0',
  accent: '#f5f5f0',
  font: 'ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace',
};

/** The greys, as strengths of ink. */
export const TINT = { grid: 0.11, band: 0.05, hatch: 0.17, digit: 0.4, line: 0.55 } as const;
