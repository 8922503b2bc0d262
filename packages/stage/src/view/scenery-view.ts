import { isSame, type Types } from '@pocket-arcade/core';
import { canvasView, type Painter } from './canvas-view.ts';
import type { Layout, Surface, View } from './view.ts';

/** A `canvasView` whose scenery outlasts a run. Painters may ask for it from their first `resize` on. */
export function sceneryView<T extends Types, Scenery>(
  createScenery: (layout: Layout, surface: Surface<T>) => Scenery,
  createPainter: (surface: Surface<T>, state: T['state'], scenery: () => Scenery) => Painter<T>,
): View<T> {
  return (surface) => {
    let scenery: Scenery;
    let madeFor: Layout | undefined;
    return canvasView<T>((_, state) => {
      const painter = createPainter(surface, state, () => scenery);
      let kept = madeFor;
      return {
        ...painter,
        resize(layout) {
          if (!isSame(layout, kept)) scenery = createScenery(layout, surface);
          // Any later call means that something has changed, such as the theme or a font.
          kept = undefined;
          madeFor = layout;
          painter.resize?.(layout);
        },
      };
    })(surface);
  };
}
