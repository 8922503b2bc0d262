import type { Types } from '@pocket-arcade/core';
import { listenToDevices } from '../devices/devices.ts';
import type { Elements } from '../page/elements.ts';
import { createClock } from '../page/frame-loop.ts';
import { focusedIn, watchPresence } from '../page/presence.ts';
import type { Session } from '../session/session.ts';
import { adoptLook } from './look.ts';
import { createPicture } from './picture.ts';
import { createSpeaker } from './speaker.ts';

/**
 * Gives a session a picture, sound, devices and a clock inside its elements, until `signal` aborts.
 * It holds all that a game takes from the browser, and nothing that a game could lose.
 */
export function openCabinet<T extends Types>(
  session: Session<T>,
  elements: Elements,
  signal: AbortSignal,
): void {
  const { root } = elements;
  let visible = false;

  adoptLook(session.title, root, signal);
  const picture = createPicture(session, elements, signal, () => session.guard(sync));
  const speaker = createSpeaker(session, signal);
  const devices = listenToDevices(session, elements, signal, () => session.guard(speaker.unlock));
  const clock = createClock({
    speed: () => session.settings().speed,
    frame: (ticks, blend, milliseconds) =>
      session.guard(() => {
        devices.poll();
        session.advance(ticks);
        picture.render(blend, milliseconds);
      }),
  });

  function showRun(): void {
    const runs = session.runs();
    if (runs) picture.show(runs.pilot().run.state, runs.options());
    else picture.clear();
  }

  function sync(): void {
    if (session.runs()) picture.setTheme(session.settings().theme);
    showRun();
    const moves =
      visible && session.isRunning() && (session.phase() === 'playing' || !picture.reducedMotion());
    clock.setRunning(moves);
    // With no frame to come, the picture still has to show what has changed.
    if (!moves) picture.render(1);
    speaker.sync(visible);
  }

  watchPresence(
    root,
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
    onPlay: () => navigator.userActivation?.isActive && speaker.unlock(),
  });
  session.setFocused(focusedIn(root) !== null);
}
