/** Whole rows of a picture or a map. */
export interface Strip {
  y: number;
  height: number;
}

/** Gives the GPU one strip to draw. */
export type Stroke = () => void;

/** The most pixels in a strip of a picture, and the most texels in a strip of a map. */
export interface StripSizes {
  picture: number;
  map: number;
}

/**
 * An emulated GPU takes every core until it has drawn all that it was given. It gets some 15 ms of work at a
 * time, so a task of the page shares the processor with one strip at the most.
 */
export const SMALL_STRIPS: StripSizes = { picture: 320_000, map: 40_000 };
export const WHOLE: StripSizes = { picture: Infinity, map: Infinity };

/** Cuts an area into even strips of about `most` pixels at the most. No strip is less than a row. */
export function stripsOf({ width, height }: { width: number; height: number }, most: number): Strip[] {
  const count = Math.max(1, Math.min(height, Math.ceil((width * height) / most)));
  const edge = (index: number): number => Math.round((height * index) / count);
  return Array.from({ length: count }, (_, index) => ({
    y: edge(index),
    height: edge(index + 1) - edge(index),
  }));
}
