import type { Rectangle } from '@pocket-arcade/core';
import { createContext, releaseContext, type Context } from './canvas.ts';
import { makeInSlice } from './slices.ts';

/** Draws something that was baked, where it was baked. Move the context to put it elsewhere. */
export interface Baked {
  (context: Context): void;
  /** Bakes it now, ahead of the frame that needs it. */
  prepare(): void;
  /** Gives its memory back. It is baked again if it is drawn again. */
  release(): void;
}

/**
 * Paints an area at the layout's `scale` when it is first drawn, so that later frames only have to copy it.
 * A dear picture comes in several layers, because a slice can end between two.
 */
export function bake(area: Rectangle, scale: number, ...layers: ((context: Context) => void)[]): Baked {
  let baked: Context | undefined;
  let painted = 0;

  function createSheet(): Context {
    const sheet = createContext(Math.ceil(area.width * scale), Math.ceil(area.height * scale));
    sheet.scale(scale, scale);
    sheet.translate(-area.x, -area.y);
    painted = 0;
    return sheet;
  }

  function prepare(): Context {
    const sheet = (baked ??= createSheet());
    while (painted < layers.length)
      makeInSlice(() => {
        layers[painted++]?.(sheet);
        // A canvas only lists its strokes until it is copied, and the cost belongs in this slice.
        const copy = createContext(1, 1);
        copy.drawImage(sheet.canvas, 0, 0);
        releaseContext(copy);
      });
    return sheet;
  }

  function draw(context: Context): void {
    const { canvas } = prepare();
    context.drawImage(canvas, area.x, area.y, canvas.width / scale, canvas.height / scale);
  }

  function release(): void {
    if (baked) releaseContext(baked);
    baked = undefined;
  }

  return Object.assign(draw, { prepare, release });
}
