import type { Types } from '@pocket-arcade/core';
import type { Elements } from '../page/elements.ts';
import type { Session } from '../session/session.ts';
import { isSteering } from './presses.ts';

/**
 * Scrolls a game wholly into view, by the least that it takes, when a visitor's own press begins play.
 * That press still holds when they turn their phone. Call the returned function as each press begins.
 */
export function keepInView<T extends Types>(
  session: Session<T>,
  { root }: Elements,
  signal: AbortSignal,
): () => void {
  const window = root.ownerDocument.defaultView;
  let width = window?.innerWidth;
  /** Set for as long as a press is being handled. */
  let press: ReturnType<typeof setTimeout> | undefined;
  let playsByPress = false;

  function reveal(): void {
    if (playsByPress && !session.shown.getState().fullscreen)
      root.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  }

  function onResize(): void {
    // A phone's address bar changes only the height, and comes and goes as the page scrolls.
    if (window?.innerWidth !== width) reveal();
    width = window?.innerWidth;
  }

  const unsubscribe = session.shown.subscribe((now, before) => {
    if (now.phase === before.phase) return;
    playsByPress = press !== undefined && isSteering(session);
    reveal();
  });
  window?.addEventListener('resize', onResize, { signal });
  signal.addEventListener('abort', () => {
    unsubscribe();
    clearTimeout(press);
  });
  return () => (press ??= setTimeout(() => (press = undefined)));
}
