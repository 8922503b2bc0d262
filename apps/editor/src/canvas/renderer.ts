import type { Context } from '@pocket-arcade/stage';
import { useChecks } from '../checks/live.ts';
import { boardOf } from '../document/board-of.ts';
import { movedTo } from '../document/edits.ts';
import { setViewport, visibleArea } from '../state/camera.ts';
import { shownLevel, useDocument } from '../state/document.ts';
import { isGesturing } from '../state/gesture.ts';
import { isCovered } from '../state/in-sight.ts';
import { useView } from '../state/view.ts';
import { paintGrid, paintMarks, paintRoutes } from './overlays.ts';
import { createTilePainter } from './patches.ts';
import { createPen } from './pen.ts';
import { paintThings } from './pictures.ts';
import { paintStory } from './story.ts';

const paintTiles = createTilePainter();

function paint(context: Context): void {
  const { canvas } = context;
  const view = useView.getState();
  const level = shownLevel();
  const checks = useChecks.getState();
  const visible = visibleArea(view);
  const { zoom } = view.camera;
  const scene = { level, view, visible, findings: checks.level === level ? checks.findings : null };
  const ratio = canvas.width / view.viewport.width;

  context.resetTransform();
  context.clearRect(0, 0, canvas.width, canvas.height);
  paintTiles(context, level, visible, zoom * ratio);
  context.scale(ratio, ratio);
  const pen = createPen(context, visible, zoom);
  paintGrid(pen, scene);
  paintRoutes(pen, scene);
  paintThings(context, level, visible, zoom);
  const isPlacing = view.tool === 'place' && !isGesturing() && !view.notice?.request;
  if (isPlacing && view.thing && boardOf(level).areaAt(view.cursor)) {
    context.globalAlpha = 0.6;
    paintThings(context, level, visible, zoom, [movedTo(view.thing, view.cursor)]);
    context.globalAlpha = 1;
  }
  paintStory(pen, scene);
  paintMarks(pen, scene);
}

/** Keeps a canvas showing the level, with one frame for any number of changes and none for none. */
export function keepPainted(canvas: HTMLCanvasElement, clearing: HTMLElement, signal: AbortSignal): void {
  const context = canvas.getContext('2d');
  let request: number | null = null;

  function invalidate(): void {
    if (isCovered()) return;
    request ??= requestAnimationFrame(() => {
      request = null;
      if (context && useView.getState().viewport.width > 0) paint(context);
    });
  }

  const sizes = new ResizeObserver(() => {
    const viewport = { width: canvas.clientWidth, height: canvas.clientHeight };
    canvas.width = Math.round(viewport.width * devicePixelRatio);
    canvas.height = Math.round(viewport.height * devicePixelRatio);
    const { offsetLeft: x, offsetTop: y, offsetWidth: width, offsetHeight: height } = clearing;
    setViewport(viewport, { x, y, width, height });
    // Resizing has cleared the canvas, and the next frame would show it empty.
    if (context && viewport.width > 0) paint(context);
  });
  sizes.observe(canvas);
  sizes.observe(clearing);
  signal.addEventListener('abort', () => sizes.disconnect());
  // For whoever drives the page from outside, and has to find a cell.
  signal.addEventListener(
    'abort',
    useView.subscribe(({ camera }) => (canvas.dataset['camera'] = `${camera.x} ${camera.y} ${camera.zoom}`)),
  );
  for (const store of [useDocument, useView, useChecks])
    signal.addEventListener('abort', store.subscribe(invalidate));
}
