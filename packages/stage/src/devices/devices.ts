import type { Types } from '@pocket-arcade/core';
import type { Elements } from '../page/elements.ts';
import type { Session } from '../session/session.ts';
import { publish } from '../store.ts';
import { listenToGamepads } from './gamepad.ts';
import { listenToKeyboard } from './keyboard.ts';
import { listenToPointer } from './pointer.ts';

export interface Devices {
  /** Reads the devices that send no events. Call it once a frame. */
  poll(): void;
}

/** Listens to keyboard, pointer, touch and gamepads until `signal` aborts. `onGesture` is when sound may begin. */
export function listenToDevices<T extends Types>(
  session: Session<T>,
  elements: Elements,
  signal: AbortSignal,
  onGesture: () => void,
): Devices {
  const { shown } = session;
  const { root } = elements;
  const early = { signal, capture: true };

  function onPress(event: Event): void {
    // Tabbing past the game is no wish to hear it.
    if (event.isTrusted && (event as KeyboardEvent).code !== 'Tab') onGesture();
  }
  // Browsers disagree on which of these lets sound begin, so each tries.
  for (const type of ['keydown', 'pointerup', 'click']) root.addEventListener(type, onPress, early);

  publish(shown, { device: matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys' });
  root.addEventListener(
    'keydown',
    (event) => (event.target as Element).localName !== 'input' && publish(shown, { device: 'keys' }),
    early,
  );
  // Changing the hints when a finger lands could move the very button that it is pressing.
  root.addEventListener(
    'click',
    ({ pointerType }) =>
      pointerType && publish(shown, { device: pointerType === 'mouse' ? 'keys' : 'touch' }),
    early,
  );
  root.addEventListener(
    'fullscreenchange',
    () => publish(shown, { fullscreen: root.matches(':fullscreen') }),
    {
      signal,
    },
  );

  listenToKeyboard(session, elements, signal);
  listenToPointer(session, elements, signal);
  return { poll: listenToGamepads(session, elements, signal, onGesture) };
}
