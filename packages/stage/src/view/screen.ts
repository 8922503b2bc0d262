import type { Size, Types } from '@pocket-arcade/core';
import type { Title } from '../title.ts';
import type { Elements } from './elements.ts';
import { applyTheme, resolveTheme, type Theme } from './theme.ts';
import type { Layout, Surface, ViewInstance } from './view.ts';

/** Keeps a title's view sized, themed and drawn. */
export interface Screen<T extends Types> {
  reset(state: T['state']): void;
  event(event: T['event']): void;
  tick(state: T['state']): void;
  render(blend: number, frameMilliseconds?: number): void;
  setTheme(theme: Partial<Theme> | undefined): void;
  reducedMotion(): boolean;
  /** Disposes of the view. The next `reset` makes another. */
  clear(): void;
}

export type ScreenHooks<T extends Types> = Pick<Surface<T>, 'phase' | 'pilot' | 't' | 'send' | 'guard'> & {
  onMotionPreference: () => void;
};

function layOut(picture: HTMLElement, scene: Size): Layout | null {
  // Unlike a bounding box, the computed size is not changed by an ancestor's transform.
  const style = getComputedStyle(picture);
  const width = Math.round(Number.parseFloat(style.width) * devicePixelRatio);
  const height = Math.round(Number.parseFloat(style.height) * devicePixelRatio);
  if (!(width > 0 && height > 0)) return null;
  const scale = Math.min(width / scene.width, height / scene.height);
  const view = { width: width / scale, height: height / scale };
  const visible = { x: (scene.width - view.width) / 2, y: (scene.height - view.height) / 2, ...view };
  return { width, height, scale, visible };
}

export function createScreen<T extends Types>(
  title: Title<T>,
  { cabinet, picture, probe }: Elements,
  signal: AbortSignal,
  { onMotionPreference, ...hooks }: ScreenHooks<T>,
): Screen<T> {
  const motion = matchMedia('(prefers-reduced-motion: reduce)');
  const surface: Surface<T> = {
    ...hooks,
    element: picture,
    theme: title.theme,
    reducedMotion: motion.matches,
    refresh: () => hooks.guard(redraw),
  };
  let shown: { view: ViewInstance<T>; state: T['state'] } | null = null;
  let layout: Layout | null = null;
  /** What the view was last sized and coloured for. */
  let drawnFor = '';

  function render(blend: number, frameMilliseconds?: number): void {
    if (layout) shown?.view.render(shown.state, blend, frameMilliseconds);
  }

  function redraw(): void {
    if (!layout) return;
    shown?.view.resize(layout);
    render(1);
  }

  function measure(): void {
    layout = layOut(picture, title.size);
    surface.theme = resolveTheme(probe);
    const now = JSON.stringify([layout, surface.theme, probe.offsetWidth]);
    if (now !== drawnFor) surface.refresh();
    drawnFor = now;
  }

  function watchPixelRatio(): void {
    const onChange = (): void => {
      measure();
      watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, {
      signal,
      once: true,
    });
  }

  function onMotion(): void {
    surface.reducedMotion = motion.matches;
    surface.refresh();
    onMotionPreference();
  }

  applyTheme(cabinet, title.theme);
  cabinet.style.setProperty('--pa-aspect', String(title.size.width / title.size.height));
  const sizes = new ResizeObserver(measure);
  sizes.observe(picture);
  sizes.observe(probe);
  signal.addEventListener('abort', () => sizes.disconnect());
  probe.addEventListener('transitionend', measure, { signal });
  motion.addEventListener('change', onMotion, { signal });
  watchPixelRatio();

  return {
    reset(state) {
      shown = { view: shown?.view ?? title.view(surface), state };
      shown.view.reset(state);
      redraw();
    },
    event: (event) => shown?.view.event(event),
    tick: (state) => shown?.view.tick(state),
    render,
    setTheme: (theme) => applyTheme(cabinet, title.theme, theme),
    reducedMotion: () => surface.reducedMotion,
    clear() {
      const view = shown?.view;
      shown = null;
      view?.dispose();
      picture.replaceChildren();
    },
  };
}
