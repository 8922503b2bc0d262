import type { Types } from '@pocket-arcade/core';
import { publish } from '../store.ts';
import type { Desk } from './desk.ts';
import { listenToGamepads } from './gamepad.ts';
import { listenToKeyboard } from './keyboard.ts';
import { listenToPointer } from './pointer.ts';

export interface Devices {
  /** Reads the devices that send no events. Call it once a frame. */
  poll(): void;
}

/** Listens to keyboard, pointer, touch and gamepads until `signal` aborts. */
export function listenToDevices<T extends Types>(desk: Desk<T>, signal: AbortSignal): Devices {
  const { ui, elements } = desk;
  const { root } = elements;
  const early = { signal, capture: true };

  function unlockSound(event: Event): void {
    // Tabbing past the game is no wish to hear it.
    if (event.isTrusted && (event as KeyboardEvent).code !== 'Tab')
      desk.withGame((game) => game.unlockSound());
  }
  // Browsers disagree on which of these lets sound begin, so each tries.
  for (const type of ['keydown', 'pointerup', 'click']) root.addEventListener(type, unlockSound, early);

  publish(ui, { device: matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys' });
  root.addEventListener(
    'keydown',
    (event) => (event.target as Element).localName !== 'input' && publish(ui, { device: 'keys' }),
    early,
  );
  // Changing the hints when a finger lands could move the very button that it is pressing.
  root.addEventListener(
    'click',
    ({ pointerType }) => pointerType && publish(ui, { device: pointerType === 'mouse' ? 'keys' : 'touch' }),
    early,
  );
  root.addEventListener('fullscreenchange', () => publish(ui, { fullscreen: root.matches(':fullscreen') }), {
    signal,
  });

  listenToKeyboard(desk, signal);
  listenToPointer(desk, signal);
  return { poll: listenToGamepads(desk, signal) };
}
