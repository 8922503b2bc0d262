// This loads when a gamepad is first found.
import { STEPS, length, type Direction, type Point, type Types } from '@pocket-arcade/core';
import type { Elements } from '../page/elements.ts';
import { PAD, type Binding } from '../input/controls.ts';
import { focusedIn } from '../page/focus.ts';
import type { Session } from '../session/session.ts';
import { connectedPads } from './connected-pads.ts';
import { isSteering, proceed, seatFor, togglePause, trigger, turn } from './presses.ts';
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

/** What a pad is doing: the lean of each axis, and whether each button is down. */
interface Reading {
  axes: readonly number[];
  buttons: readonly boolean[];
}

/**
 * A pad that the browser does not know may have a trigger or a pedal on any axis, and a switch for a button.
 * Only its first stick is trusted, less whatever was at an end or down when it was first seen.
 */
function readingOf(pad: Gamepad, firstSeen: Map<string, Reading>): Reading {
  const now = { axes: [...pad.axes], buttons: pad.buttons.map(({ pressed }) => pressed) };
  if (pad.mapping !== '') return now;
  const first = firstSeen.get(pad.id) ?? now;
  const stuck = first.buttons.map((pressed, index) => pressed && now.buttons[index] === true);
  firstSeen.set(pad.id, { ...first, buttons: stuck });
  return {
    axes: now.axes.slice(0, 2).map((lean, index) => (Math.abs(first.axes[index] ?? 0) > LEAN ? 0 : lean)),
    buttons: now.buttons.map((pressed, index) => pressed && !stuck[index]),
  };
}

function stickOf({ axes }: Reading, first: number): Point {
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
  const firstSeen = new Map<string, Reading>();
  let timer: ReturnType<typeof setInterval> | undefined;

  function bindingOf(index: number): Binding<T> | undefined {
    const direction = DIRECTIONS[index];
    const own = bindings.find(
      ({ pad, button }) => pad?.includes(index) || (direction && button === direction.button),
    );
    return own ?? bindings.find(({ button }) => direction && button === turn(session, direction.button));
  }

  /** The stick in the rules' directions. */
  function turnStick({ x, y }: Point): Point {
    const [across, along] = [
      STEPS[turn(session, 'right') as Direction],
      STEPS[turn(session, 'down') as Direction],
    ];
    return { x: x * across.x + y * along.x, y: x * across.y + y * along.y };
  }

  function press(source: string, index: number, second: boolean): void {
    session.shown.setState({ device: 'gamepad' });
    onGesture();
    if (session.shown.getState().settling) return;
    const binding = isSteering(session) && bindingOf(index);
    const direction = DIRECTIONS[index];
    const focused = focusedIn(root);
    if (binding) trigger(session, source, seatFor(session, second), binding);
    else if (direction && !(isSteering(session) && steersByDirection)) moveFocus(root, direction);
    else if (index === START && isSteering(session)) togglePause(session);
    else if (index === PAD.a && focused?.matches('a, button')) focused.click();
    else if (index === PAD.a || index === START) proceed(session);
  }

  function pollPad(gamepad: Gamepad, order: number): void {
    const pad = readingOf(gamepad, firstSeen);
    const stick = stickOf(pad, 0);
    const look = stickOf(pad, 2);
    // An idle second pad must not still the first one's sticks when both belong to one player.
    if (isSteering(session) && (seatFor(session, true) === order || order === 0 || stick.x || stick.y)) {
      session.input.tilt(seatFor(session, order === 1), turnStick(stick), look);
    }
    for (const [index, pressed] of pad.buttons.entries()) {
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
  review();
  poll();
  return poll;
}
