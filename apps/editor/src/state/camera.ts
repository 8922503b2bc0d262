import { clamp, type Cell, type Point, type Rectangle } from '@pocket-arcade/core';
import { boardOf } from '../document/board-of.ts';
import { currentLevel } from './document.ts';
import { setView, useView, type ViewState } from './view.ts';

const ZOOM = { least: 0.25, most: 128, mostToFit: 56 };
/** Room for the tool rail and the status bar, which float over the canvas. */
const MARGIN_PIXELS = 72;

type Lens = Pick<ViewState, 'camera' | 'viewport'>;

/** The point of the level, in cells, at a point of the canvas. */
export function toLevel({ camera, viewport }: Lens, { x, y }: Point): Point {
  return {
    x: camera.x + (x - viewport.width / 2) / camera.zoom,
    y: camera.y + (y - viewport.height / 2) / camera.zoom,
  };
}

export function visibleArea(lens: Lens): Rectangle {
  const { camera, viewport } = lens;
  return {
    ...toLevel(lens, { x: 0, y: 0 }),
    width: viewport.width / camera.zoom,
    height: viewport.height / camera.zoom,
  };
}

export function pan(acrossPixels: number, downPixels: number): void {
  setView(({ camera }) => ({
    camera: { ...camera, x: camera.x + acrossPixels / camera.zoom, y: camera.y + downPixels / camera.zoom },
  }));
}

/** Zooms so that what is at a point of the canvas stays there. */
export function zoomBy(factor: number, around?: Point): void {
  setView((view) => {
    const { camera } = view;
    const fixed = around ? toLevel(view, around) : camera;
    const zoom = clamp(camera.zoom * factor, ZOOM.least, ZOOM.most);
    const kept = camera.zoom / zoom;
    return {
      camera: { x: fixed.x + (camera.x - fixed.x) * kept, y: fixed.y + (camera.y - fixed.y) * kept, zoom },
    };
  });
}

export function fit({ x, y, width, height }: Rectangle = boardOf(currentLevel()).bounds): void {
  const { viewport } = useView.getState();
  const margin = Math.min(MARGIN_PIXELS, viewport.width / 6);
  const zoom = Math.min((viewport.width - 2 * margin) / width, (viewport.height - 2 * margin) / height);
  setView({ camera: { x: x + width / 2, y: y + height / 2, zoom: clamp(zoom, ZOOM.least, ZOOM.mostToFit) } });
}

/** Puts the cursor on a cell, and pans no further than it takes to show it. */
export function reveal(cell: Cell): void {
  setView((view) => {
    const { camera } = view;
    const { width, height } = visibleArea(view);
    const margin = 0.5 + MARGIN_PIXELS / camera.zoom;
    const near = (centre: number, point: number, span: number): number => {
      const reach = Math.max(span / 2 - margin + 0.01, 0);
      return clamp(centre, point + 0.5 - reach, point + 0.5 + reach);
    };
    return {
      cursor: cell,
      camera: { ...camera, x: near(camera.x, cell[0], width), y: near(camera.y, cell[1], height) },
    };
  });
}

export function goTo(cell: Cell): void {
  setView(({ camera }) => ({
    cursor: cell,
    camera: { x: cell[0] + 0.5, y: cell[1] + 0.5, zoom: Math.max(camera.zoom, 28) },
  }));
}
