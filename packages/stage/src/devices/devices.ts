import type { Point, Types } from '@pocket-arcade/core';
import type { Elements } from '../page/elements.ts';
import type { Session } from '../session/session.ts';
import type { Device } from '../session/shown.ts';
import { publish } from '../store.ts';
import { connectedPads } from './connected-pads.ts';
import { keepInView } from './in-view.ts';
import { listenToKeyboard } from './keyboard.ts';
import { listenToPointer } from './pointer.ts';
import { shieldGestures } from './shield.ts';
import { guardScreens } from './stray-presses.ts';

export interface Devices {
  /** Reads the devices that send no events. Call it once a frame. */
  poll(): void;
}

export interface DeviceSettings {
  /** A press has begun. */
  onTouch: () => void;
  /** Sound may begin. */
  onGesture: () => void;
  /** The place in the rules that is drawn at a point of the picture. */
  aim: (point: Point) => Point;
  /** An arrow key asks for the next control that way. */
  onArrow: (code: string) => void;
}

/** Listens to keyboard, pointer, touch and gamepads until `signal` aborts. */
export function listenToDevices<T extends Types>(
  session: Session<T>,
  elements: Elements,
  signal: AbortSignal,
  { onTouch, onGesture, aim, onArrow }: DeviceSettings,
): Devices {
  const { shown } = session;
  const { root } = elements;
  const early = { signal, capture: true };

  const notePress = keepInView(session, elements, signal);

  function onVisitor(): void {
    notePress();
    onTouch();
    onGesture();
  }

  function onPress(event: Event): void {
    // Tabbing past the game is no wish to hear it.
    if (event.isTrusted && (event as KeyboardEvent).code !== 'Tab') onVisitor();
  }
  // Browsers disagree on which of these lets sound begin, so each tries.
  for (const type of ['keydown', 'pointerup', 'click']) root.addEventListener(type, onPress, early);

  publish(shown, { device: matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys' });
  root.addEventListener(
    'keydown',
    (event) => (event.target as Element).localName !== 'input' && publish(shown, { device: 'keys' }),
    early,
  );
  // Only `pointerdown` knows the device: iOS calls a tap's click a mouse's.
  let pointing: Device | undefined;
  const showPointing = (): void => pointing && publish(shown, { device: pointing });
  function onPointerDown({ pointerType, target }: PointerEvent): void {
    onTouch();
    pointing = pointerType === 'mouse' ? 'keys' : 'touch';
    // Changing the hints when a finger lands could move the very button that it is pressing.
    if (!(target as Element).closest('a, button, input')) showPointing();
  }
  root.addEventListener('pointerdown', onPointerDown, early);
  root.addEventListener('click', ({ detail }) => detail > 0 && showPointing(), early);

  listenToKeyboard(session, elements, signal, guardScreens(session, elements, signal), onArrow);
  listenToPointer(session, elements, signal, aim);
  shieldGestures(session, elements, signal);

  let pollPads: (() => void) | undefined;
  function lookForPads(): void {
    if (pollPads || connectedPads().length === 0) return;
    import('./gamepad.ts').then(
      ({ listenToGamepads }) =>
        signal.aborted || (pollPads ??= listenToGamepads(session, elements, signal, onVisitor)),
      // The other devices go on working, and the next focus tries again.
      () => {},
    );
  }
  root.addEventListener('focusin', lookForPads, { signal });
  root.ownerDocument.defaultView?.addEventListener('gamepadconnected', lookForPads, { signal });
  return { poll: () => pollPads?.() };
}
