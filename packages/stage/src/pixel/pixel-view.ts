import type { Size, Types } from '@pocket-arcade/core';
import { canvasView, type Painter } from '../view/canvas-view.ts';
import { createContext, type Context } from '../view/canvas.ts';
import type { Surface, View } from '../view/view.ts';

/** From this many device pixels to one of the scene, one more or less does not show. A dense screen needs fewer. */
const EVEN_ENOUGH_SCALE = 3;

/**
 * Like `canvasView`, but the painter draws on a cleared buffer with one pixel to each unit of the
 * scene, which is then enlarged. For a camera, translate the context by whole numbers.
 */
export function pixelView<T extends Types>(
  { width, height }: Size,
  createPainter: (surface: Surface<T>, state: T['state']) => Painter<T>,
): View<T> {
  return canvasView((surface, first) => {
    const painter = createPainter(surface, first);
    const buffer = createContext(width, height);
    /** At a small, broken scale, a whole enlargement that is then smoothed down keeps pixels even. */
    let enlarged: Context | null = null;

    return {
      ...painter,
      resize(layout) {
        const whole = Math.ceil(layout.scale);
        const uneven = layout.scale * layout.density < EVEN_ENOUGH_SCALE && whole !== layout.scale;
        enlarged = uneven ? createContext(width * whole, height * whole) : null;
        painter.resize?.(layout);
      },
      paint(context, state, blend) {
        // Sizing it clears it, and undoes whatever an interrupted painter left set.
        buffer.canvas.width = width;
        buffer.imageSmoothingEnabled = false;
        painter.paint(buffer, state, blend);
        if (enlarged) {
          enlarged.imageSmoothingEnabled = false;
          enlarged.clearRect(0, 0, enlarged.canvas.width, enlarged.canvas.height);
          enlarged.drawImage(buffer.canvas, 0, 0, enlarged.canvas.width, enlarged.canvas.height);
        }
        context.imageSmoothingEnabled = enlarged !== null;
        context.drawImage((enlarged ?? buffer).canvas, 0, 0, width, height);
      },
    };
  });
}
