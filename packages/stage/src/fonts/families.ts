// Apart from the fonts themselves, so that a theme can name one that loads later.
export const FREDOKA_FAMILY = '"Pocket Arcade Fredoka", ui-rounded, system-ui, sans-serif';
export const SILKSCREEN_FAMILY = '"Pocket Arcade Silkscreen", ui-monospace, monospace';
