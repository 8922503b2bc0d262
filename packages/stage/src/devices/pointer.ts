import { pointerAt, quantise, type Point, type Types } from '@pocket-arcade/core';
import type { Elements } from '../page/elements.ts';
import { focusQuietly, focusedIn } from '../page/focus.ts';
import type { Session } from '../session/session.ts';
import { isSteering, seatFor } from './presses.ts';
import type { SeatIndex } from '../input/hub.ts';

/** Positions are rounded to a quarter of a unit, which keeps replays short. */
const STEPS = 4;

/** Turns mouse, pen and fingers into each seat's pointer, in the title's own units. */
export function listenToPointer<T extends Types>(
  session: Session<T>,
  elements: Elements,
  signal: AbortSignal,
  aim: (point: Point) => Point,
): void {
  const { root, stage, scene } = elements;
  const { size } = session.title;
  const page = root.ownerDocument;
  const drags = new Map<number, { seat: SeatIndex; last: Point }>();

  function toScene(event: PointerEvent): Point {
    // The box on screen already allows for whatever scales the game's ancestors.
    const box = scene.getBoundingClientRect();
    const { x, y } = aim({
      x: ((event.clientX - box.x) / box.width) * size.width,
      y: ((event.clientY - box.y) / box.height) * size.height,
    });
    return { x: quantise(x, STEPS), y: quantise(y, STEPS) };
  }

  function report(seat: SeatIndex, pointer: ReturnType<typeof pointerAt> | null): void {
    if (isSteering(session)) session.input.point(seat, pointer);
  }

  function onDown(event: PointerEvent): void {
    if (event.button !== 0 || !isSteering(session)) return;
    if (!focusedIn(root)) focusQuietly(root);
    if ((event.target as Element).closest('a, button:not(.pa-target), input')) return;
    const place = toScene(event);
    const seat = seatFor(session, place.x > size.width / 2);
    // The newest finger on a side takes over.
    for (const [id, drag] of drags) if (drag.seat === seat) drags.delete(id);
    drags.set(event.pointerId, { seat, last: place });
    report(seat, pointerAt(place.x, place.y, { down: true, pressed: true }));
  }

  function onHover(event: PointerEvent): void {
    if (drags.size > 0 || event.pointerType === 'touch' || !isSteering(session)) return;
    const { x, y } = toScene(event);
    report(0, pointerAt(x, y));
  }

  function onDrag(event: PointerEvent): void {
    const drag = drags.get(event.pointerId);
    if (!drag) return;
    const { x, y } = toScene(event);
    const released = event.type === 'pointerup';
    const moved = { dx: x - drag.last.x, dy: y - drag.last.y };
    drag.last = { x, y };
    // A move with no button down means that the release happened where the page could not see it.
    const cancelled = event.type === 'pointercancel' || (!released && event.buttons === 0);
    if (!cancelled) report(drag.seat, pointerAt(x, y, { ...moved, down: !released, released }));
    if (cancelled || released) drags.delete(event.pointerId);
    if (cancelled || (released && event.pointerType === 'touch')) report(drag.seat, null);
  }

  stage.addEventListener('pointerdown', onDown, { signal });
  stage.addEventListener('pointermove', onHover, { signal });
  stage.addEventListener('pointerleave', () => drags.size === 0 && report(0, null), { signal });
  // A drag is followed over the whole page. Capturing the pointer would keep clicks from targets.
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
    page.addEventListener(type, onDrag, { signal, capture: true });
  }
}
