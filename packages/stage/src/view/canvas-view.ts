import type { Types } from '@pocket-arcade/core';
import type { Layout, Surface, View } from './view.ts';

export type Context = CanvasRenderingContext2D;

/** Draws one run of a 2D title, in the scene's own units. */
export interface Painter<T extends Types> {
  /** The place to bake whatever does not move. It also comes when the theme changes. */
  resize?(layout: Layout): void;
  event?(event: T['event']): void;
  tick?(state: T['state']): void;
  paint(context: Context, state: T['state'], blend: number): void;
  dispose?(): void;
}

export function createContext(width: number, height: number): Context {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  return context;
}

/** Makes a view of a painter. Each run gets a new painter, on a canvas filled with the background. */
export function canvasView<T extends Types>(
  createPainter: (surface: Surface<T>, state: T['state']) => Painter<T>,
): View<T> {
  return (surface) => {
    const context = createContext(1, 1);
    const { canvas } = context;
    const onRestored = (): void => surface.refresh();
    let painter: Painter<T> | undefined;
    let layout: Layout | undefined;
    canvas.addEventListener('contextrestored', onRestored);
    surface.element.append(canvas);

    return {
      reset(state) {
        painter?.dispose?.();
        painter = createPainter(surface, state);
      },
      resize(next) {
        layout = next;
        canvas.width = layout.width;
        canvas.height = layout.height;
        painter?.resize?.(layout);
      },
      event: (event) => painter?.event?.(event),
      tick: (state) => painter?.tick?.(state),
      render(state, blend) {
        if (!layout) return;
        const { scale, visible } = layout;
        context.save();
        context.fillStyle = surface.theme.background;
        context.clearRect(0, 0, layout.width, layout.height);
        context.fillRect(0, 0, layout.width, layout.height);
        context.setTransform(scale, 0, 0, scale, -visible.x * scale, -visible.y * scale);
        painter?.paint(context, state, blend);
        context.restore();
      },
      dispose() {
        canvas.removeEventListener('contextrestored', onRestored);
        painter?.dispose?.();
      },
    };
  };
}
