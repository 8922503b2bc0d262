// The room that a game takes in a page. Widths and heights are CSS, in which 100% is the frame's width.
import type { Size, Types } from '@pocket-arcade/core';
import { BAR_PIXELS } from '../cabinet/styles.ts';
import type { Title } from '../title.ts';

export interface Shape {
  size: Title<Types>['size'];
  tall?: Size;
}

/** A frame narrower than this takes its title's tall shape. */
const NARROW_PIXELS = 480;

export function sceneWidth({ width, height, widestPixels }: Shape['size']): string {
  const fitsWindow = `(100svh - ${BAR_PIXELS}px) * ${width} / ${height}`;
  return `min(100%, ${fitsWindow}${widestPixels ? `, ${widestPixels}px` : ''})`;
}

/** The strip that a narrow frame adds under the scene. Its width is nothing in any other frame, and so is its height. */
export function tallStrip(scene: Shape['size'], tall: Size): { width: string; depth: number } {
  const depth = Math.round((scene.width * tall.height) / tall.width - scene.height);
  const fitsWindow = `((100svh - ${BAR_PIXELS}px) * ${scene.width} - ${sceneWidth(scene)} * ${scene.height}) / ${depth}`;
  return { width: `clamp(0px, (${NARROW_PIXELS}px - 100%) * 9999, min(100%, ${fitsWindow}))`, depth };
}

/** The scene, the strip and the bar together. */
export function frameHeight({ size, tall }: Shape): string {
  const strip = tall ? tallStrip(size, tall) : { width: '0px', depth: 0 };
  return `calc((${sceneWidth(size)} * ${size.height} + ${strip.width} * ${strip.depth}) / ${size.width} + ${BAR_PIXELS}px)`;
}

/** The pixels that it would take at a width, in a window of any height. */
export function wantedHeight({ size, tall }: Shape, frameWidth: number): number {
  const { width, height } = tall && frameWidth < NARROW_PIXELS ? tall : size;
  return Math.ceil((Math.min(frameWidth, size.widestPixels ?? Infinity) * height) / width) + BAR_PIXELS;
}
