import { contrastOf, mixed, readableOn, type Rgb } from './contrast.ts';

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
  const { style } = cabinet;
  style.setProperty('--pa-background', theme.background ?? defaults.background);
  style.setProperty('--pa-given-ink', theme.ink ?? defaults.ink);
  style.setProperty('--pa-accent', theme.accent ?? defaults.accent);
  style.fontFamily = theme.font ?? defaults.font;
  cabinet.toggleAttribute('data-hosts-font', theme.font !== undefined && theme.font !== defaults.font);
}

/** Reads `color(srgb 1 0 0)`. A colour that lets much of the page through cannot be judged. */
function rgbOf(mix: string): Rgb | null {
  const [red = 0, green = 0, blue = 0, opacity = 1] = mix.match(/-?\d[\d.e-]*/g)?.map(Number) ?? [];
  return opacity < 0.5 ? null : [red, green, blue];
}

function cssOf(colour: Rgb): string {
  return `rgb(${colour.map((share) => Math.round(255 * share)).join(', ')})`;
}

/**
 * Resolves the theme that the probe wears, CSS variables and all, and sets the colours of words on the
 * cabinet: each is the theme's own, unless that could not be read on its ground.
 */
export function resolveTheme(cabinet: HTMLElement, probe: HTMLElement): Theme {
  // In the middle of a transition, its borders have neither the old colours nor the new.
  for (const transition of probe.getAnimations()) transition.finish();
  const worn = getComputedStyle(probe);
  const [background, ink, accent] = [worn.borderRightColor, worn.borderBottomColor, worn.borderLeftColor].map(
    rgbOf,
  );
  const theme = {
    background: worn.backgroundColor,
    ink: worn.color,
    accent: worn.borderTopColor,
    font: worn.fontFamily,
  };
  const words: Record<string, Rgb | null | undefined> = {
    ink,
    'soft-ink': ink,
    'accent-ink': accent,
    'on-accent': ink,
  };
  if (background && ink && accent) {
    // The bar is the most tinted of the grounds that the shell writes on.
    const ground = mixed(background, readableOn(background, ink), 0.06);
    words['ink'] = readableOn(ground, ink);
    words['soft-ink'] = readableOn(ground, mixed(background, ink, 0.78));
    words['accent-ink'] = readableOn(ground, accent);
    words['on-accent'] =
      contrastOf(accent, background) >= 4.5 ? background : readableOn(accent, words['ink']);
  } else if (accent) {
    words['on-accent'] = readableOn(accent, ink ?? accent);
  }
  for (const [name, colour] of Object.entries(words))
    cabinet.style.setProperty(`--pa-${name}`, colour ? cssOf(colour) : '');
  return { ...theme, ink: words['ink'] ? cssOf(words['ink']) : theme.ink };
}
