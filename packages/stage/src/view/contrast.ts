// Keeping words readable, whatever colours a host has chosen.
import { lerp } from '@pocket-arcade/core';

/** Red, green and blue, each from 0 to 1. */
export type Rgb = readonly number[];

/** A little over the 4.5 that small text needs, which rounding and tinted panels eat into. */
const READABLE = 4.8;
const STEPS = 20;

function luminanceOf(colour: Rgb): number {
  const [red = 0, green = 0, blue = 0] = colour.map((share) =>
    share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrastOf(one: Rgb, other: Rgb): number {
  const ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

export function mixed(from: Rgb, to: Rgb, share: number): Rgb {
  return from.map((channel, index) => lerp(channel, to[index] ?? 0, share));
}

/** A colour, darkened or lightened by as little as lets it be read on a ground. */
export function readableOn(ground: Rgb, colour: Rgb): Rgb {
  const [black, white] = [
    [0, 0, 0],
    [1, 1, 1],
  ];
  const far = contrastOf(ground, black) > contrastOf(ground, white) ? black : white;
  const shades = Array.from({ length: STEPS }, (_, step) => mixed(colour, far, step / STEPS));
  return shades.find((shade) => contrastOf(ground, shade) >= READABLE) ?? far;
}
