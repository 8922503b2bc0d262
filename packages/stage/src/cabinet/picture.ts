import { isSame, type Point, type Types } from '@pocket-arcade/core';
import { LOOKS } from '../session/parts.ts';
import type { Session } from '../session/session.ts';
import { openSheet } from '../session/sheets.ts';
import { publish, type PilotKind } from '../store.ts';
import { createTranslate, hostsLanguage, isRenamed } from '../text.ts';
import type { Elements } from '../page/elements.ts';
import { layOut, placeScene } from '../view/layout.ts';
import { applyTheme, resolveTheme, type Theme } from '../view/theme.ts';
import type { Layout, Owner, Surface, ViewInstance } from '../view/view.ts';

/** Keeps a title's view sized, themed and drawn. */
export interface Picture<T extends Types> {
  /** Draws this state from now on. It starts the view afresh if that is another run's. */
  show(state: T['state'], options: T['options']): void;
  tick(events: T['event'][]): void;
  render(blend: number, frameMilliseconds?: number): void;
  setTheme(theme: Partial<Theme> | undefined): void;
  reducedMotion(): boolean;
  aim: (point: Point) => Point;
  /** Disposes of the view. The next `show` makes another. */
  clear(): void;
}

/** Latin letters that the embedded fonts and the drawn alphabets have only in a title's `worded` part. */
const ACCENTED = /[À-ÖØ-ž]/;

export interface PictureSettings {
  isBackdrop: boolean;
  onMotionPreference: () => void;
  mendLook: (more?: string) => void;
}

export function createPicture<T extends Types>(
  session: Session<T>,
  { cabinet, picture, scene, probe }: Elements,
  signal: AbortSignal,
  { isBackdrop, onMotionPreference, mendLook }: PictureSettings,
): Picture<T> {
  const { title } = session;
  const text = (): object => session.shown.getState().text;
  const pilot = (): PilotKind => session.runs()?.pilot().kind ?? 'person';
  const motion = matchMedia('(prefers-reduced-motion: reduce)');
  const surface: Surface<T> = {
    phase: session.phase,
    pilot,
    showsCover: () => session.phase() === 'ready' && pilot() !== 'demo',
    isRenamed: () => isRenamed(title.text, text()),
    options: () => session.runs()?.options() ?? session.shown.getState().options,
    isBackdrop: () => isBackdrop,
    owner: () => session.shown.getState().owner,
    showWork: (work) => openSheet(session, { kind: 'works', work }),
    hasActed: () => session.input.hasActed(),
    device: () => session.shown.getState().device,
    frames: () => frames,
    signal,
    t: (key, values) => (isBackdrop ? '' : createTranslate(title.text, text(), true)(key, values)),
    send: session.send,
    guard: session.guard,
    element: picture,
    theme: title.theme,
    reducedMotion: motion.matches,
    refresh: () => session.guard(redraw),
    redraw: () => session.guard(() => render(1)),
  };
  let shown: {
    view: ViewInstance<T>;
    state: T['state'];
    options: T['options'];
    owner: Owner | null;
    text: object;
  } | null = null;
  /** A first picture waits for the letters of its words, or it would be baked twice. */
  let isWaiting = false;
  let frames = 0;
  let layout: Layout | null = null;
  let mending: ReturnType<typeof setTimeout> | undefined;
  let hostsTheme: Partial<Theme> | undefined;
  let looks: ReturnType<typeof LOOKS.get>;
  /** What the view was last sized and coloured for. */
  let drawnFor = '';

  function render(blend: number, frameMilliseconds?: number): void {
    frames += 1;
    if (layout && !isWaiting) shown?.view.render(shown.state, blend, frameMilliseconds);
  }

  function redraw(): void {
    if (!layout) return;
    shown?.view.resize(layout);
    render(1);
  }

  /** Loads what the host's words need, if they are not plain English. */
  async function speak(others: string): Promise<void> {
    if (!hostsLanguage.fillIn && isSame(text(), {}) && !ACCENTED.test(others)) return;
    isWaiting ||= !shown;
    const hasChanged = await import('../locales/language.ts')
      .then((language) => language.speak(session, others, { cabinet, signal, dress: mendLook }))
      .catch(session.warn);
    if (!hasChanged && !isWaiting) return;
    isWaiting = false;
    surface.refresh();
  }

  function measure(): void {
    if (getComputedStyle(probe).position !== 'fixed') {
      // Changing sizes while they are being reported would raise an error on the host's window.
      clearTimeout(mending);
      mending = setTimeout(() => mendLook());
      return;
    }
    layout = layOut(picture, { ...title, isBackdrop });
    if (layout) {
      placeScene(scene, title.size, layout);
      cabinet.toggleAttribute('data-tall', layout.tall);
      publish(session.shown, { tall: layout.tall });
    }
    looks?.colourWords(cabinet, probe, hostsTheme !== undefined);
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
  const sizes = new ResizeObserver(measure);
  // Only the size in device pixels changes with an ancestor's `zoom`, and Safari cannot report that.
  const hasDevicePixels = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
  sizes.observe(picture, { box: hasDevicePixels ? 'device-pixel-content-box' : 'content-box' });
  sizes.observe(probe);
  signal.addEventListener('abort', () => {
    sizes.disconnect();
    clearTimeout(mending);
  });
  probe.addEventListener('transitionend', measure, { signal });
  motion.addEventListener('change', onMotion, { signal });
  watchPixelRatio();

  return {
    show(state, options) {
      const { owner, standings, text: words } = session.shown.getState();
      if (
        shown?.state === state &&
        shown.options === options &&
        shown.owner === owner &&
        shown.text === words
      )
        return;
      if (owner) mendLook();
      void speak(JSON.stringify([owner, options, standings]));
      const isNewRun = shown?.state !== state;
      shown = { view: shown?.view ?? title.view(surface), state, options, owner, text: words };
      if (isNewRun) shown.view.reset(state);
      redraw();
    },
    tick(events) {
      for (const event of events) shown?.view.event(event);
      shown?.view.tick(shown.state);
    },
    render,
    setTheme(theme) {
      if (isSame(theme, hostsTheme) && looks === LOOKS.get()) return;
      [hostsTheme, looks] = [theme, LOOKS.get()];
      applyTheme(cabinet, title.theme, theme);
      mendLook(looks?.PROBE_CSS);
      if (layout) measure();
    },
    reducedMotion: () => surface.reducedMotion,
    aim: (point) => shown?.view.aim?.(point) ?? point,
    clear() {
      const view = shown?.view;
      shown = null;
      view?.dispose();
      picture.replaceChildren();
    },
  };
}
