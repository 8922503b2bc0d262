// The colours of words under a host's theme. A title's own colours can be read as they are.
import { css } from '../css.ts';
import { contrastOf, mixed, readableOn, type Rgb } from './contrast.ts';

const WORDS = ['ink', 'soft-ink', 'accent-ink', 'on-accent'] as const;
type Words = Partial<Record<(typeof WORDS)[number], Rgb | null>>;

/** A mix is computed in its own colour space, whichever the theme was written in. */
function inRgb(name: string): string {
  return `color-mix(in srgb, var(--pa-${name}), var(--pa-${name}))`;
}

/** The probe's borders give the colours as numbers, and their transition tells when a variable has changed. */
export const PROBE_CSS: string = css`
  .pa-probe {
    border-color: var(--pa-accent) ${inRgb('background')} ${inRgb('given-ink')} ${inRgb('accent')};
    transition: border-color 1ms !important;
  }
`;

/** Reads `color(srgb 1 0 0)`. A colour that lets much of the page through cannot be judged. */
function rgbOf(mix: string): Rgb | null {
  const [red = 0, green = 0, blue = 0, opacity = 1] = mix.match(/-?\d[\d.e-]*/g)?.map(Number) ?? [];
  return opacity < 0.5 ? null : [red, green, blue];
}

function cssOf(colour: Rgb): string {
  return `rgb(${colour.map((share) => Math.round(255 * share)).join(', ')})`;
}

function wordsOn(probe: HTMLElement): Words {
  const worn = getComputedStyle(probe);
  const [background, ink, accent] = [worn.borderRightColor, worn.borderBottomColor, worn.borderLeftColor].map(
    rgbOf,
  );
  if (!background || !ink || !accent) {
    const onAccent = accent ? readableOn(accent, ink ?? accent) : ink;
    return { ink, 'soft-ink': ink, 'accent-ink': accent, 'on-accent': onAccent };
  }
  // The bar is the most tinted of the grounds that the shell writes on.
  const ground = mixed(background, readableOn(background, ink), 0.06);
  const readable = readableOn(ground, ink);
  return {
    ink: readable,
    'soft-ink': readableOn(ground, mixed(background, ink, 0.78)),
    'accent-ink': readableOn(ground, accent),
    'on-accent': contrastOf(accent, background) >= 4.5 ? background : readableOn(accent, readable),
  };
}

/** Sets each colour of words on the cabinet: the theme's own, unless that could not be read on its ground. */
export function colourWords(cabinet: HTMLElement, probe: HTMLElement, isThemed: boolean): void {
  // In the middle of a transition, its borders have neither the old colours nor the new.
  for (const transition of probe.getAnimations()) transition.finish();
  const words = isThemed ? wordsOn(probe) : {};
  for (const name of WORDS) cabinet.style.setProperty(`--pa-${name}`, words[name] ? cssOf(words[name]) : '');
}
