import type { Types } from '@pocket-arcade/core';
import type { Elements } from '../page/elements.ts';
import type { Session } from '../session/session.ts';
import { isSteering } from './presses.ts';

const GESTURE_EVENTS = [
  ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'],
  ['touchstart', 'touchmove', 'touchend', 'touchcancel'],
  ['mousedown', 'mousemove', 'mouseup', 'click', 'dblclick', 'contextmenu', 'dragstart'],
].flat();

/**
 * Keeps a gesture that steers the game from the host's handlers, so that no carousel or drawer takes it
 * for its own. React's are among them: what the shell needs of such a gesture, it takes while capturing.
 */
export function shieldGestures<T extends Types>(
  session: Session<T>,
  { root, stage }: Elements,
  signal: AbortSignal,
): void {
  /** Whether the last press began on the stage during play. */
  let steers = false;

  function shield(event: Event): void {
    const { type, target, buttons, detail } = event as MouseEvent;
    const isHover = type.endsWith('move') && buttons === 0;
    const pressesControl = type === 'click' && (detail === 0 || (target as Element).closest?.('a, button'));
    if (!steers || isHover || pressesControl) return;
    event.stopPropagation();
    // A long press is part of play, and so is a drag inside a link.
    if (['click', 'contextmenu', 'dragstart'].includes(type) && event.composedPath().includes(stage))
      event.preventDefault();
  }

  const page = root.ownerDocument;
  const early = { signal, capture: true };
  page.addEventListener('pointerdown', () => (steers = false), early);
  stage.addEventListener(
    'pointerdown',
    ({ button }) => (steers = button === 0 && isSteering(session)),
    early,
  );
  for (const type of GESTURE_EVENTS)
    root.addEventListener(type, shield, { signal, passive: type.startsWith('touch') });
  // A mouse may be dragged, and let go, outside the frame.
  for (const type of ['pointermove', 'pointerup', 'mousemove', 'mouseup'])
    page.addEventListener(type, (event) => event.composedPath().includes(root) || shield(event), early);
}
