import { clamp, type Point, type Rectangle, type Size, type Types } from '@pocket-arcade/core';
import { canvasView, type Painter } from '../view/canvas-view.ts';
import { createContext, releaseContext, type Context } from '../view/canvas.ts';
import type { Layout, Surface, View } from '../view/view.ts';
import { createForesight, type Foresee } from './foresight.ts';

/** From this many device pixels to one of the scene, one more or less does not show. A dense screen needs fewer. */
const EVEN_ENOUGH_SCALE = 3;

/** What a pixel title's painter may ask for while it paints. */
export interface Easel {
  foresee: Foresee;
  /** A backdrop shows only a part of the scene. This brings that part as near to a place as it can go. */
  lookAt: (place: Point) => void;
}

export interface PixelPainter<T extends Types> extends Painter<T> {
  /** What it draws on, when that is not just the scene: `layout.visible`, to fill a frame of any shape. */
  area?(layout: Layout): Rectangle;
  /** Draws over the enlarged pixels, as finely as the screen allows, for a host's own words and pictures. */
  overpaint?(context: Context, state: T['state'], blend: number): void;
}

function wholePixels({ x, y, width, height }: Rectangle): Rectangle {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  return { x: left, y: top, width: Math.ceil(x + width) - left, height: Math.ceil(y + height) - top };
}

/**
 * Like `canvasView`, but the painter draws on a cleared buffer with one pixel to each unit of the
 * scene, which is then enlarged. For a camera, translate the context by whole numbers.
 */
export function pixelView<T extends Types>(
  { width, height }: Size,
  createPainter: (surface: Surface<T>, state: T['state'], easel: Easel) => PixelPainter<T>,
): View<T> {
  return canvasView((surface, first) => {
    const { foresee, stop } = createForesight((task) => surface.guard(task));
    const scene: Rectangle = { x: 0, y: 0, width, height };
    let [visible, area] = [scene, scene];
    let shift: Point = { x: 0, y: 0 };

    function lookAt({ x, y }: Point): void {
      if (!surface.isBackdrop()) return;
      shift = {
        x: visible.x - clamp(x - visible.width / 2, 0, width - visible.width),
        y: visible.y - clamp(y - visible.height / 2, 0, height - visible.height),
      };
    }

    const painter = createPainter(surface, first, { foresee, lookAt });
    const buffer = createContext(width, height);
    /** At a small, broken scale, a whole enlargement that is then smoothed down keeps pixels even. */
    let enlarged: Context | null = null;

    return {
      ...painter,
      resize(layout) {
        ({ visible } = layout);
        area = wholePixels(painter.area?.(layout) ?? scene);
        buffer.canvas.height = area.height;
        if (enlarged) releaseContext(enlarged);
        const whole = Math.ceil(layout.scale);
        const uneven = layout.scale * layout.density < EVEN_ENOUGH_SCALE && whole !== layout.scale;
        enlarged = uneven ? createContext(area.width * whole, area.height * whole) : null;
        painter.resize?.(layout);
      },
      paint(context, state, blend) {
        // Sizing it clears it, and undoes whatever an interrupted painter left set.
        buffer.canvas.width = area.width;
        buffer.translate(-area.x, -area.y);
        buffer.imageSmoothingEnabled = false;
        shift = { x: 0, y: 0 };
        painter.paint(buffer, state, blend);
        if (enlarged) {
          enlarged.imageSmoothingEnabled = false;
          enlarged.clearRect(0, 0, enlarged.canvas.width, enlarged.canvas.height);
          enlarged.drawImage(buffer.canvas, 0, 0, enlarged.canvas.width, enlarged.canvas.height);
        }
        context.imageSmoothingEnabled = enlarged !== null;
        context.translate(shift.x, shift.y);
        context.drawImage((enlarged ?? buffer).canvas, area.x, area.y, area.width, area.height);
        context.imageSmoothingEnabled = true;
        painter.overpaint?.(context, state, blend);
      },
      dispose() {
        stop();
        releaseContext(buffer);
        if (enlarged) releaseContext(enlarged);
        painter.dispose?.();
      },
    };
  });
}
