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
export function applyTheme(cabinet: HTMLElement, defaults: Theme, given?: Partial<Theme>): void {
  // A host's is worn before it has been checked.
  const theme = given ?? {};
  const { style } = cabinet;
  style.setProperty('--pa-background', theme.background ?? defaults.background);
  style.setProperty('--pa-given-ink', theme.ink ?? defaults.ink);
  style.setProperty('--pa-accent', theme.accent ?? defaults.accent);
  style.fontFamily = theme.font ?? defaults.font;
  cabinet.toggleAttribute('data-hosts-font', theme.font !== undefined && theme.font !== defaults.font);
}

/** The theme that the probe wears, with its CSS variables resolved. */
export function resolveTheme(probe: HTMLElement): Theme {
  const worn = getComputedStyle(probe);
  return {
    background: worn.backgroundColor,
    ink: worn.color,
    accent: worn.borderTopColor,
    font: worn.fontFamily,
  };
}
