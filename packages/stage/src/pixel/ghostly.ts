import { channelsOf, mixColours, type Palette } from './palette.ts';

const DARKEST = '#3f6fc4';
const LIGHTEST = '#f4ffff';

/** A palette in shades of moonlight, for a friend's run. Each ink keeps its brightness, so the drawing still reads. */
export function ghostly(palette: Palette): Palette {
  const inks = Object.entries(palette).map(([ink, colour]) => {
    const brightness = Math.max(...channelsOf(colour).slice(0, 3)) / 255;
    return [ink, mixColours(DARKEST, LIGHTEST, brightness * brightness)] as const;
  });
  return Object.fromEntries(inks);
}
