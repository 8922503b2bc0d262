import { createContext, type Theme } from '@pocket-arcade/stage';

export const FAMILY = 'Pocket Arcade Blindspot';

/** Everything is drawn in the theme's ink and background. */
export const THEME: Theme = {
  background: '#000',
  ink: '#fff',
  accent: '#fff',
  font: `"${FAMILY}", "${FAMILY} Text", Arial, sans-serif`,
};

export type Inks = Pick<Theme, 'ink' | 'background'>;

export function negative({ ink, background }: Inks): Inks {
  return { ink: background, background: ink };
}

/** The ink as a grey. By default it is still strong enough for words. */
export function dimmed({ ink, background }: Inks, percent = 64): Inks {
  return { ink: `color-mix(in srgb, ${ink} ${percent}%, ${background})`, background };
}

/** A canvas reads a colour in any notation. */
function brightness(colour: string): number {
  const context = createContext(1, 1);
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = context.getImageData(0, 0, 1, 1).data;
  return red + green + blue;
}

/** The same two colours with the lighter as ink, so that the eye keeps a dark pupil in a light theme. */
export function lightOnDark(inks: Inks): Inks {
  return brightness(inks.ink) < brightness(inks.background) ? negative(inks) : inks;
}
