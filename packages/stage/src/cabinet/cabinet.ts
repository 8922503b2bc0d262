import { warmUp } from '@pocket-arcade/audio';
import type { Types } from '@pocket-arcade/core';
import { listenToDevices } from '../devices/devices.ts';
import type { Elements } from '../page/elements.ts';
import { focusedIn } from '../page/focus.ts';
import { createClock } from '../page/frame-loop.ts';
import { watchPresence } from '../page/presence.ts';
import { bearWithTranslators } from '../page/translators.ts';
import { loadParts, type Part } from '../part.ts';
import type { Session } from '../session/session.ts';
import { adoptLook } from './look.ts';
import { createPicture } from './picture.ts';
import { PLAYER, createSpeaker } from './speaker.ts';

/** The first picture has the processor to itself for this long, before the browser's sound is started. */
export const FIRST_PICTURE_MILLISECONDS = 400;

/** What the shell can ask of a cabinet. */
export interface Cabinet {
  elements: Elements;
  toggleFullScreen: () => void;
  /** Adds the styles of a part of the shell. */
  dress: (css: string) => void;
}

/**
 * Gives a session a picture, sound, devices and a clock inside its elements, until `signal` aborts.
 * It holds all that a game takes from the browser, and nothing that a game could lose. The first press loads
 * `shellsPart` with the cabinet's own.
 */
export function openCabinet<T extends Types>(
  session: Session<T>,
  elements: Elements,
  isBackdrop: boolean,
  shellsPart: Part<unknown>,
  signal: AbortSignal,
): Cabinet {
  const { root, cabinet } = elements;
  const { title } = session;
  let visible = false;
  let isEquipping = false;

  const mendLook = adoptLook(title, root, signal);
  const picture = createPicture(session, elements, signal, {
    isBackdrop,
    mendLook,
    onMotionPreference: () => session.guard(sync),
  });
  const speaker = createSpeaker(session, signal);
  const devices = isBackdrop
    ? null
    : listenToDevices(session, elements, signal, {
        onTouch: () => void equip(),
        onGesture: () => session.guard(speaker.unlock),
        aim: picture.aim,
        // That press has begun to load it, and tells of a failure.
        onArrow: (code) =>
          void PLAYER.load().then(
            ({ moveByArrow }) => moveByArrow(root, code),
            () => {},
          ),
      });
  const clock = createClock({
    speed: () => session.settings().speed,
    frame: (ticks, blend, milliseconds) =>
      session.guard(() => {
        devices?.poll();
        session.advance(ticks);
        picture.render(blend, milliseconds);
      }),
  });

  /** Loads what only a game that is played needs. Without it, the game is silent and its ending plain. */
  async function equip(): Promise<void> {
    if (isEquipping) return;
    isEquipping = true;
    const parts = isBackdrop ? [title.played] : [title.played, PLAYER, shellsPart, title.scoring?.screens];
    cabinet.toggleAttribute('data-loading', true);
    try {
      // Whatever has come is shown and dressed, even if the rest cannot be fetched.
      const loads = await Promise.allSettled(parts.map(async (each) => loadParts(each)));
      if (signal.aborted) return;
      const screens = title.scoring?.screens.get();
      mendLook(screens?.css);
      session.shown.setState({});
      session.guard(sync);
      for (const load of loads) if (load.status === 'rejected') throw load.reason;
      screens?.follow(title.rules.id, root.ownerDocument, () => session.runs()?.topTen?.refresh(), signal);
      if (!isBackdrop) PLAYER.get()?.preventFlings(session, elements, signal);
    } catch (error) {
      if (!signal.aborted) session.warn(error);
      // A later press tries again.
      root.addEventListener('click', () => (isEquipping = false), { signal, once: true });
    } finally {
      cabinet.toggleAttribute('data-loading', false);
    }
  }

  /** The press that asks for it has begun to load it, and still counts as a gesture when it has come. */
  function toggleFullScreen(): void {
    PLAYER.load().then(
      (player) => player.toggleFullScreen(session, elements, signal, mendLook),
      session.warn,
    );
  }

  function showRun(): void {
    const runs = session.runs();
    if (runs) picture.show(runs.pilot().run.state, runs.options());
    else picture.clear();
  }

  function sync(): void {
    if (session.runs()) picture.setTheme(session.settings().theme);
    if (visible && (session.phase() !== 'ready' || session.runs()?.pilot().kind === 'demo')) void equip();
    showRun();
    const moves =
      visible && session.isRunning() && (session.phase() === 'playing' || !picture.reducedMotion());
    clock.setRunning(moves);
    // With no frame to come, the picture still has to show what has changed.
    if (!moves) picture.render(1);
    speaker.sync(visible);
  }

  const warming = isBackdrop ? undefined : setTimeout(warmUp, FIRST_PICTURE_MILLISECONDS);
  bearWithTranslators(root, signal);
  watchPresence(
    elements,
    {
      onVisible(now) {
        visible = now;
        session.setVisible(now);
      },
      onFocus: session.setFocused,
      onLeave: session.flush,
    },
    signal,
  );
  const unsubscribe = session.shown.subscribe(
    (now, before) => now.muted !== before.muted && speaker.sync(visible),
  );
  signal.addEventListener('abort', () => {
    session.setDisplay(null);
    clearTimeout(warming);
    unsubscribe();
    clock.setRunning(false);
    picture.clear();
  });

  session.setDisplay({
    sync,
    tick(events) {
      showRun();
      picture.tick(events);
      speaker.cue(events);
    },
    // A host's own button counts as a gesture too.
    onPlay: () => devices && navigator.userActivation?.isActive && speaker.unlock(),
  });
  session.setFocused(focusedIn(root) !== null);
  return { elements, toggleFullScreen, dress: mendLook };
}
