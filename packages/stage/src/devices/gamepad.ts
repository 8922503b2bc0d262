import { length, type Point, type Types } from '@pocket-arcade/core';
import type { Elements } from '../page/elements.ts';
import { focusedIn } from '../page/presence.ts';
import { PAD, type Binding } from '../input/controls.ts';
import type { Session } from '../session/session.ts';
import { isSteering, proceed, seatFor, togglePause, trigger } from './presses.ts';
import { moveFocus } from './navigation.ts';

const START = 9;
const DEAD_ZONE = 0.2;
/** How far the left stick has to lean to count as the direction pad. */
const LEAN = 0.6;
/** Menus are polled on a timer, because a paused game has no frames. */
const MENU_POLL_MILLISECONDS = 60;

const DIRECTIONS: Record<number, Point & { button: string }> = {
  12: { button: 'up', x: 0, y: -1 },
  13: { button: 'down', x: 0, y: 1 },
  14: { button: 'left', x: -1, y: 0 },
  15: { button: 'right', x: 1, y: 0 },
};

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A permissions policy, or an insecure page, forbids gamepads.
    return [];
  }
}

function stickOf({ axes }: Gamepad, first: number): Point {
  const [x = 0, y = 0] = axes.slice(first);
  return length(x, y) < DEAD_ZONE ? { x: 0, y: 0 } : { x, y };
}

/** Reads gamepads while the game has the focus. The returned function polls them for a frame. */
export function listenToGamepads<T extends Types>(
  session: Session<T>,
  elements: Elements,
  signal: AbortSignal,
  onGesture: () => void,
): () => void {
  const { root } = elements;
  const bindings = Object.values(session.title.controls.bindings);
  const steersByDirection = bindings.some(({ button }) =>
    Object.values(DIRECTIONS).some((each) => each.button === button),
  );
  const down = new Set<string>();
  let timer: ReturnType<typeof setInterval> | undefined;

  function bindingOf(index: number): Binding<T> | undefined {
    const direction = DIRECTIONS[index];
    return bindings.find(
      ({ pad, button }) => pad?.includes(index) || (direction && button === direction.button),
    );
  }

  function press(source: string, index: number, second: boolean): void {
    session.shown.setState({ device: 'gamepad' });
    onGesture();
    const binding = isSteering(session) && bindingOf(index);
    const direction = DIRECTIONS[index];
    const focused = focusedIn(root);
    if (binding) trigger(session, source, seatFor(session, second), binding);
    else if (direction && !(isSteering(session) && steersByDirection)) moveFocus(root, direction);
    else if (index === START && isSteering(session)) togglePause(session);
    else if (index === PAD.a && focused?.matches('a, button')) focused.click();
    else if (index === PAD.a || index === START) proceed(session);
  }

  function pollPad(pad: Gamepad, order: number): void {
    const stick = stickOf(pad, 0);
    const look = stickOf(pad, 2);
    // An idle second pad must not still the first one's sticks when both belong to one player.
    if (isSteering(session) && (seatFor(session, true) === order || order === 0 || stick.x || stick.y)) {
      session.input.tilt(seatFor(session, order === 1), stick, look);
    }
    for (const [index, { pressed }] of pad.buttons.entries()) {
      const direction = DIRECTIONS[index];
      const leaning = direction && stick.x * direction.x + stick.y * direction.y > LEAN;
      const source = `pad ${order} ${index}`;
      if (!pressed && !leaning) {
        if (down.delete(source)) session.input.lift(source);
      } else if (!down.has(source)) {
        down.add(source);
        press(source, index, order === 1);
      }
    }
  }

  function poll(): void {
    if (timer !== undefined) connectedPads().slice(0, 2).forEach(pollPad);
  }

  function stop(): void {
    clearInterval(timer);
    timer = undefined;
  }

  function review(): void {
    stop();
    if (focusedIn(root) && connectedPads().length > 0) timer = setInterval(poll, MENU_POLL_MILLISECONDS);
  }

  function onDisconnect(): void {
    down.clear();
    session.input.release();
    review();
  }

  root.addEventListener('focusin', review, { signal });
  root.addEventListener('focusout', stop, { signal });
  root.ownerDocument.defaultView?.addEventListener('gamepadconnected', review, { signal });
  root.ownerDocument.defaultView?.addEventListener('gamepaddisconnected', onDisconnect, { signal });
  signal.addEventListener('abort', stop);
  return poll;
}
