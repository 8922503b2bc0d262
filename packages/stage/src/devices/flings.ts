import { length, type Types } from '@pocket-arcade/core';
import type { Elements } from '../page/elements.ts';
import type { Session } from '../session/session.ts';
import { isSteering } from './presses.ts';

/** A finger that has strayed less than this may still be tapping. */
const TAP_PIXELS = 10;

/** Chromium takes a quick swipe for a fling even where nothing scrolls, and spends the next tap on stopping it. */
export function preventFlings<T extends Types>(
  session: Session<T>,
  { stage }: Elements,
  signal: AbortSignal,
): void {
  const drags = new Set<number>();
  let landed = { x: 0, y: 0 };

  function onMove(event: TouchEvent): void {
    const strays = ({ clientX, clientY }: Touch): boolean =>
      length(clientX - landed.x, clientY - landed.y) > TAP_PIXELS;
    if (event.cancelable && [...event.touches].some(strays)) event.preventDefault();
  }

  function onDown({ button, target, pointerId, clientX, clientY }: PointerEvent): void {
    if (
      button !== 0 ||
      !isSteering(session) ||
      (target as Element).closest('a, button:not(.pa-target), input')
    )
      return;
    drags.add(pointerId);
    landed = { x: clientX, y: clientY };
    // Only during a drag, as the page's own scrolling would have to wait for such a listener.
    stage.addEventListener('touchmove', onMove, { signal, passive: false });
  }

  function onUp({ pointerId }: PointerEvent): void {
    drags.delete(pointerId);
    if (drags.size === 0) stage.removeEventListener('touchmove', onMove);
  }

  stage.addEventListener('pointerdown', onDown, { signal });
  for (const type of ['pointerup', 'pointercancel'] as const)
    stage.ownerDocument.addEventListener(type, onUp, { signal, capture: true });
}
