import { clamp, type Cell, type Point, type Rectangle, type Size } from '@pocket-arcade/core';
import { boardOf } from '../document/board-of.ts';
import { isEmpty, oneCell, overlap } from '../document/cells.ts';
import { currentLevel } from './document.ts';
import { setView, useView, type Camera, type ViewState } from './view.ts';

const ZOOM = { least: 0.25, most: 128, mostToFit: 56 };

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

/** The cells that nothing floats over. */
function unhiddenArea(view: ViewState): Rectangle {
  const { clearing, camera } = view;
  return {
    ...toLevel(view, clearing),
    width: clearing.width / camera.zoom,
    height: clearing.height / camera.zoom,
  };
}

/** The camera that has the middle of an area in the middle of the clearing. */
function centredOn({ x, y, width, height }: Rectangle, zoom: number): Camera {
  const { viewport, clearing } = useView.getState();
  return {
    x: x + width / 2 + (viewport.width / 2 - clearing.x - clearing.width / 2) / zoom,
    y: y + height / 2 + (viewport.height / 2 - clearing.y - clearing.height / 2) / zoom,
    zoom,
  };
}

let fitted: { camera: Camera; area: Rectangle } | null = null;

export function fit(area: Rectangle = boardOf(currentLevel()).bounds): void {
  const { clearing } = useView.getState();
  const zoom = Math.min(clearing.width / area.width, clearing.height / area.height);
  fitted = { area, camera: centredOn(area, clamp(zoom, ZOOM.least, ZOOM.mostToFit)) };
  setView({ camera: fitted.camera });
}

/** What was fitted stays so until the view is moved, as when a phone is turned. */
export function setViewport(viewport: Size, clearing: Rectangle): void {
  setView({ viewport, clearing });
  if (!fitted || fitted.camera === useView.getState().camera) fit(fitted?.area);
}

export function isInSight(area: Rectangle): boolean {
  return !isEmpty(overlap(area, visibleArea(useView.getState())));
}

export function bringIntoSight(area: Rectangle): void {
  if (!isInSight(area)) setView(({ camera }) => ({ camera: centredOn(area, camera.zoom) }));
}

/** Puts the cursor on a cell, and pans no further than it takes to show it. */
export function reveal([x, y]: Cell): void {
  setView((view) => {
    const { camera } = view;
    const clear = unhiddenArea(view);
    const beyond = (at: number, from: number, span: number): number =>
      Math.min(at - from, Math.max(0, at + 1 - from - span));
    return {
      cursor: [x, y],
      camera: {
        ...camera,
        x: camera.x + beyond(x, clear.x, clear.width),
        y: camera.y + beyond(y, clear.y, clear.height),
      },
    };
  });
}

export function goTo(cell: Cell): void {
  setView(({ camera }) => ({ cursor: cell, camera: centredOn(oneCell(cell), Math.max(camera.zoom, 28)) }));
}
