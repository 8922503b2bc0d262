import type { Layout } from '@pocket-arcade/stage';
import type { Zoom } from './camera.ts';
import { createScenery, type Scenery } from './scenery.ts';

export type Turn = (zoom: Zoom) => Scenery;

/** What is baked for a layout. It is kept from run to run. */
export interface Book {
  layout: Layout;
  /** The scenery at a zoom, to bake ahead. */
  page: Turn;
  /** The same, to draw now. The page that was open before gives its memory back. */
  open: Turn;
  release(): void;
}

export function createBook(layout: Layout): Book {
  const pages = new Map<Zoom, Scenery>();
  let opened: Scenery | undefined;

  function page(zoom: Zoom): Scenery {
    const scenery = pages.get(zoom) ?? createScenery(layout, zoom);
    pages.set(zoom, scenery);
    return scenery;
  }

  return {
    layout,
    page,
    open(zoom) {
      if (opened !== page(zoom)) opened?.release();
      return (opened = page(zoom));
    },
    release() {
      for (const scenery of pages.values()) scenery.release();
    },
  };
}
