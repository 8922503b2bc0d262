import { createPlayer } from '@pocket-arcade/audio';
import { check, noCommand, type Types } from '@pocket-arcade/core';
import { createInputHub, type InputHub } from '../input/hub.ts';
import { createShelf } from '../storage/shelf.ts';
import type { TopTen } from '../storage/top-ten.ts';
import { publish, type Actions, type ArcadeStore } from '../store.ts';
import type { Title } from '../title.ts';
import type { Screen } from '../view/screen.ts';
import { createClock } from './frame-loop.ts';
import { createSession, type Session } from './session.ts';
import type { Settings } from './settings.ts';
import type { UiStore } from './ui.ts';

/** What stays in place while props that change the game come and go. */
export interface Venue<T extends Types> {
  title: Title<T>;
  store: ArcadeStore<T>;
  ui: UiStore<T>;
  screen: Screen<T>;
  settings: () => Settings<T>;
  /** Null until the browser has said. */
  visible: () => boolean | null;
  hasFocus: () => boolean;
  /** Runs a task, and turns whatever it throws into the `failed` phase. */
  guard: (task: () => void) => void;
  report: (error: unknown) => void;
}

/** A session joined to its clock, picture, sound, input and scores. */
export interface Game<T extends Types> {
  session: Session<T>;
  input: InputHub<T>;
  topTen: TopTen | undefined;
  send: Actions<T>['send'];
  /** Lets sound play. Call it from a gesture. */
  unlockSound(): void;
  /** Brings the clock and the sound into line with the phase, the settings and what is visible. */
  sync(): void;
  blur(): void;
  /** Stores whatever would be lost if the page closed now. */
  flush(): void;
  dispose(): void;
}

/** A host's own bug should reach its console, and stop neither this game nor the shared loop. */
export function callHost(task: () => void): void {
  try {
    task();
  } catch (error) {
    reportError(error);
  }
}

export function createGame<T extends Types>(venue: Venue<T>, onFrame: () => void): Game<T> {
  const { title, store, ui, screen, settings, guard } = venue;
  const { rules, soundtrack, scoring } = title;
  const shelf = createShelf(settings().storageKey, rules.id);
  const input = createInputHub<T>();
  const player = createPlayer<T>(soundtrack.effects, send);
  const topTen = scoring?.create({
    game: rules.id,
    shelf,
    lowerIsBetter: scoring.lowerIsBetter ?? false,
    keeper: () => settings().scores,
    onChange: (standings) => ui.setState({ standings }),
    onError: venue.report,
  });
  let wantsAutoStart = true;
  /** Whether the pause was not the visitor's doing, so that it ends by itself. */
  let resumesItself = false;
  let wasVisible: boolean | null = null;
  let disposed = false;

  const session = createSession(title, store, shelf, settings, {
    onLoad({ run }) {
      topTen?.settle();
      topTen?.open(scoring?.board?.(run.options) ?? 'all');
      input.clear();
      player.music(null);
      screen.reset(run.state);
      publish(ui, { targets: rules.targets?.(run.state) ?? [] });
    },
    onStart: () => callHost(() => settings().onStart?.()),
    onEvent(event) {
      screen.event(event);
      if (store.getState().pilot === 'demo') return;
      const cue = soundtrack.cue(event);
      if (cue) player.cue(cue);
      callHost(() => settings().onEvent?.(event));
    },
    onEnd(result, replay) {
      const { pilot, options } = store.getState();
      const score = scoring?.of(result) ?? null;
      if (pilot === 'person' && score !== null)
        topTen?.offer(score, replay, scoring?.name?.(result, options));
      player.music(null);
      callHost(() => settings().onEnd?.({ result, replay }));
    },
  });

  function send(command: T['command']): void {
    input.send(check(rules.commands ?? noCommand(), command, 'command'));
  }

  /** An ending is not quiet: its tune rings out, even over the keys that are still being pressed. */
  function isQuiet(): boolean {
    return ['ready', 'paused'].includes(store.getState().phase);
  }

  function wantsFrames(): boolean {
    const { phase } = store.getState();
    if (disposed || !venue.visible() || settings().paused) return false;
    return phase === 'playing' || (phase !== 'paused' && !screen.reducedMotion());
  }

  function frame(ticks: number, blend: number, milliseconds: number): void {
    onFrame();
    for (let tick = 0; tick < ticks && wantsFrames(); tick++) {
      session.tick(input.take());
      screen.tick(session.attempt().run.state);
    }
    if (disposed) return;
    const { state } = session.attempt().run;
    screen.render(blend, milliseconds);
    if (ticks === 0) return;
    if (store.getState().phase === 'playing') player.music(soundtrack.music?.(state) ?? null);
    if (rules.targets) publish(ui, { targets: rules.targets(state) });
    session.publishSnapshot();
  }

  const clock = createClock({
    speed: () => settings().speed,
    frame: (...timing) => guard(() => frame(...timing)),
  });

  function steerPhase(): void {
    const { phase, pilot } = store.getState();
    const { paused, autoStart } = settings();
    const visible = venue.visible();
    if (phase === 'playing' && (paused || visible === false)) {
      // A click can come before the browser has said that the game is in view.
      resumesItself = paused || pilot === 'replay' || !venue.hasFocus() || !wasVisible;
      session.pause();
    } else if (phase === 'paused' && resumesItself && visible && !paused) {
      session.resume();
    } else if (phase === 'ready' && wantsAutoStart && visible && (autoStart || pilot === 'replay')) {
      session.start();
    }
  }

  function sync(): void {
    if (disposed) return;
    steerPhase();
    wasVisible = venue.visible();
    const { phase } = store.getState();
    if (phase !== 'ready') wantsAutoStart = false;
    if (phase !== 'paused') resumesItself = false;
    if (phase === 'playing') publish(ui, { showingTopTen: false });
    else input.release();
    clock.setRunning(wantsFrames());
    // With no frame to come, the picture still has to show the new phase.
    if (!wantsFrames()) screen.render(1);
    player.setVolume(ui.getState().muted ? 0 : settings().volume);
    if (isQuiet() || !venue.visible()) player.silence();
  }

  function flush(): void {
    topTen?.settle();
    session.attempt().keep?.();
  }

  return {
    session,
    input,
    topTen,
    send,
    unlockSound() {
      player.unlock();
      // With nothing to play yet, the context goes back to sleep.
      if (isQuiet()) player.silence();
    },
    sync,
    blur() {
      input.release();
      if (store.getState().pilot === 'person') session.pause();
    },
    flush,
    dispose() {
      disposed = true;
      clock.setRunning(false);
      player.dispose();
      topTen?.close();
    },
  };
}
