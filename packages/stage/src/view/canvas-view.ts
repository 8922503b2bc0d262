import type { Point, Types } from '@pocket-arcade/core';
import { createContext, releaseContext, type Context } from './canvas.ts';
import { rehearse } from './slices.ts';
import type { Layout, Surface, View } from './view.ts';

/** Draws one run of a 2D title, in the scene's own units. */
export interface Painter<T extends Types> {
  /** The place to bake whatever does not move. It also comes when the theme changes. */
  resize?(layout: Layout): void;
  event?(event: T['event']): void;
  tick?(state: T['state']): void;
  paint(context: Context, state: T['state'], blend: number): void;
  /** For a painter with a camera: the place in the rules that is drawn at a point of the picture. */
  aim?(point: Point): Point;
  dispose?(): void;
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
    /** The first picture is rehearsed on this, a slice a task, until nothing is left to bake. */
    let rehearsal: Context | null = createContext(1, 1);
    let nextSlice: ReturnType<typeof setTimeout> | undefined;
    let latest: T['state'];
    canvas.addEventListener('contextrestored', onRestored);
    surface.element.append(canvas);

    function paint(onto: Context, blend: number): void {
      if (!layout) return;
      const { scale, visible } = layout;
      onto.save();
      onto.fillStyle = surface.theme.background;
      onto.clearRect(0, 0, layout.width, layout.height);
      onto.fillRect(0, 0, layout.width, layout.height);
      onto.setTransform(scale, 0, 0, scale, -visible.x * scale, -visible.y * scale);
      painter?.paint(onto, latest, blend);
      onto.restore();
    }

    function rehearseSoon(scratch: Context): void {
      nextSlice ??= setTimeout(() => {
        nextSlice = undefined;
        surface.guard(() => {
          // Sizing it again undoes whatever an interrupted painter left set.
          scratch.canvas.width = 1;
          if (!rehearse(() => paint(scratch, 1))) return rehearseSoon(scratch);
          rehearsal = null;
          paint(context, 1);
        });
      });
    }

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
      aim: (point) => painter?.aim?.(point) ?? point,
      render(state, blend) {
        latest = state;
        if (rehearsal) rehearseSoon(rehearsal);
        else paint(context, blend);
      },
      dispose() {
        clearTimeout(nextSlice);
        canvas.removeEventListener('contextrestored', onRestored);
        painter?.dispose?.();
        releaseContext(context);
      },
    };
  };
}
