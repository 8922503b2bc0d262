import type { Rectangle } from '@pocket-arcade/core';
import { createContext, type Context } from './canvas-view.ts';

/** Draws something that was baked, where it was baked. Move the context to put it elsewhere. */
export type Baked = (context: Context) => void;

/** Paints an area once at the layout's `scale`, so that each frame only has to copy it. */
export function bake(area: Rectangle, scale: number, paint: (context: Context) => void): Baked {
  const baked = createContext(Math.ceil(area.width * scale), Math.ceil(area.height * scale));
  const { canvas } = baked;
  baked.scale(scale, scale);
  baked.translate(-area.x, -area.y);
  paint(baked);
  return (context) => context.drawImage(canvas, area.x, area.y, canvas.width / scale, canvas.height / scale);
}
