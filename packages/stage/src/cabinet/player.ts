// What a cabinet needs only after a press: the synthesiser, full screen, and the finer points of keys and touch.
import type { Types } from '@pocket-arcade/core';
import type { Elements } from '../page/elements.ts';
import { FULL_SCREEN_CSS, createFullScreen, type FullScreen } from '../page/full-screen.ts';
import type { Session } from '../session/session.ts';

export { preventFlings } from '../devices/flings.ts';
export { moveByArrow } from '../devices/navigation.ts';
export { createSound } from './sound.ts';

/** By the signal of each cabinet. */
const fullScreens = new WeakMap<AbortSignal, FullScreen>();

export function toggleFullScreen<T extends Types>(
  { shown }: Session<T>,
  elements: Elements,
  signal: AbortSignal,
  dress: (css: string) => void,
): void {
  if (signal.aborted) return;
  dress(FULL_SCREEN_CSS);
  const fullScreen =
    fullScreens.get(signal) ??
    createFullScreen(elements, signal, (fullscreen) => shown.setState({ fullscreen }));
  fullScreens.set(signal, fullScreen);
  fullScreen.toggle();
}
