export interface Theme {
  /** The colour of the frame and its panels. */
  background: string;
  /** The colour of text and icons. */
  ink: string;
  /** The colour of the main button and of highlights. */
  accent: string;
  /** A CSS font family. */
  font: string;
}

/** Sets a theme on the cabinet, through the object model, which a strict CSP allows. */
export function applyTheme(cabinet: HTMLElement, defaults: Theme, theme: Partial<Theme> = {}): void {
  for (const name of ['background', 'ink', 'accent'] as const) {
    cabinet.style.setProperty(`--pa-${name}`, theme[name] ?? defaults[name]);
  }
  cabinet.style.fontFamily = theme.font ?? defaults.font;
}

/** The probe wears the theme, so its computed style has every CSS variable resolved. */
export function resolveTheme(probe: HTMLElement): Theme {
  const { backgroundColor, color, borderTopColor, fontFamily } = getComputedStyle(probe);
  return { background: backgroundColor, ink: color, accent: borderTopColor, font: fontFamily };
}
