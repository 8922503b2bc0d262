import type { Types } from '@pocket-arcade/core';
import { listenToDevices } from '../input/devices.ts';
import type { CommonProps } from '../props.ts';
import { adoptLook } from '../shell/look.ts';
import { connect, publish, type Actions, type ArcadeStore } from '../store.ts';
import { createTranslate } from '../text.ts';
import type { Title } from '../title.ts';
import { findElements, type Elements } from '../view/elements.ts';
import { createScreen } from '../view/screen.ts';
import { callHost, createGame, type Game } from './game.ts';
import { focusedIn, watchPresence } from './presence.ts';
import { isSameGame, readSettings, type Settings } from './settings.ts';
import { createUiStore, type UiStore } from './ui.ts';

/** A title at work in a page. */
export interface Mounted<T extends Types> {
  store: ArcadeStore<T>;
  ui: UiStore<T>;
  elements: Elements;
  /** Runs a task on the game, unless there is none because it has failed. */
  withGame: (task: (game: Game<T>) => void) => void;
  update(props: CommonProps<T>): void;
  fail: (error: unknown) => void;
  dispose(): void;
}

function toError(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : new Error(String(thrown));
}

/** Sets a title up inside its elements. It stays `ready` and empty until the first `update`. */
export function mount<T extends Types>(
  title: Title<T>,
  store: ArcadeStore<T>,
  root: HTMLElement,
): Mounted<T> {
  const elements = findElements(root);
  const life = new AbortController();
  const { signal } = life;
  const ui = createUiStore<T>();
  let props: CommonProps<T> = {};
  let settings: Settings<T> = readSettings(title, props);
  let game: Game<T> | null = null;
  let visible: boolean | null = null;
  /** Whether the failure is down to a prop, so that any change of props may mend it. */
  let refused = true;

  function report(thrown: unknown): void {
    // A mount that StrictMode throws away at once reports nothing.
    queueMicrotask(() => {
      const { onError } = props;
      if (!signal.aborted && typeof onError === 'function') callHost(() => onError(toError(thrown)));
    });
  }

  function closeGame(): void {
    game?.dispose();
    game = null;
  }

  function fail(thrown: unknown): void {
    const error = toError(thrown);
    closeGame();
    screen.clear();
    if (store.getState().error?.message === error.message) return;
    store.setState({ phase: 'failed', error });
    report(error);
  }

  function guard(task: () => void): void {
    try {
      task();
    } catch (error) {
      fail(error);
    }
  }

  function withGame(task: (game: Game<T>) => void): void {
    guard(() => game && task(game));
  }

  const sync = (): void => withGame((current) => current.sync());
  const flush = (): void => withGame((current) => current.flush());

  function openGame(): void {
    closeGame();
    const hasFocus = (): boolean => focusedIn(root) !== null;
    const venue = { title, store, ui, screen, guard, report, hasFocus };
    game = createGame({ ...venue, settings: () => settings, visible: () => visible }, () => devices.poll());
  }

  function applyProps(): void {
    const before = settings;
    const wasRefused = refused;
    refused = true;
    const next = readSettings(title, props);
    refused = false;
    const changed = wasRefused || !isSameGame(before, next);
    if (changed) flush();
    settings = next;
    if (next.muted !== before.muted) ui.setState({ muted: next.muted });
    publish(ui, { held: next.paused, keys: next.keys ?? {}, text: next.text ?? {} });
    screen.setTheme(next.theme);
    const { phase, pilot } = store.getState();
    if (changed) openGame();
    else if (next.demo !== before.demo && (phase === 'ready' || pilot === 'demo')) game?.session.load();
    else if (before.paused && !next.paused) game?.session.resume();
    game?.sync();
  }

  /** A host's own button counts as a gesture too. */
  function play(task: (game: Game<T>) => void): void {
    withGame((current) => {
      if (navigator.userActivation?.isActive) current.unlockSound();
      task(current);
    });
  }

  const actions: Actions<T> = {
    start: () => play(({ session }) => session.start()),
    pause: () => withGame(({ session }) => session.pause()),
    resume: () => play(({ session }) => settings.paused || session.resume()),
    restart() {
      if (game) return play(({ session }) => session.restart());
      refused = true;
      guard(applyProps);
    },
    send: (command) => withGame((current) => current.send(command)),
  };

  adoptLook(title, root, signal);
  const screen = createScreen(title, elements, signal, {
    phase: () => store.getState().phase,
    pilot: () => store.getState().pilot,
    t: (key, values) => createTranslate(title.text, ui.getState().text)(key, values),
    send: actions.send,
    guard,
    onMotionPreference: sync,
  });
  const devices = listenToDevices({ title, store, ui, elements, withGame }, signal);
  const disconnect = connect(store, actions);
  signal.addEventListener(
    'abort',
    store.subscribe((now, before) => now.phase !== before.phase && sync()),
  );
  ui.subscribe((now, before) => now.muted !== before.muted && sync());
  watchPresence(
    root,
    {
      onVisible(now) {
        visible = now;
        sync();
      },
      onFocus: () => withGame(({ session }) => session.catchUp()),
      onBlur: () => withGame((current) => current.blur()),
      onLeave: flush,
    },
    signal,
  );

  return {
    store,
    ui,
    elements,
    withGame,
    fail,
    update(next) {
      props = next;
      guard(applyProps);
    },
    dispose() {
      flush();
      closeGame();
      screen.clear();
      life.abort();
      disconnect();
    },
  };
}
