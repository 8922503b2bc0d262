// A screen comes up under a finger or between two keys, and must not take a press that was meant for what it replaced.
import { length, type Types } from '@pocket-arcade/core';
import type { Elements } from '../page/elements.ts';
import type { Session } from '../session/session.ts';

const CONTROLS = 'a, button, input';
/** A second tap this soon and this near belongs with the first. */
const DOUBLE_TAP = { milliseconds: 400, pixels: 32 };
const SETTLING_MILLISECONDS = 600;

/** Swallows a click on a control that was not yet there when the press, or the double tap, began. */
function guardClicks({ root }: Elements, isSettling: () => boolean, signal: AbortSignal): void {
  let last: PointerEvent | undefined;
  let present: Element[] | undefined;

  function onDown(event: PointerEvent): void {
    const isSecond =
      last &&
      event.timeStamp - last.timeStamp < DOUBLE_TAP.milliseconds &&
      length(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_TAP.pixels;
    if (!isSecond) present = [...root.querySelectorAll(isSettling() ? `.pa-bar :is(${CONTROLS})` : CONTROLS)];
    // A third tap is a new press, or someone who taps on and on would never get through.
    last = isSecond ? undefined : event;
  }

  function onClick(event: MouseEvent): void {
    const control = (event.target as Element).closest(CONTROLS);
    if (event.detail === 0 || !control || present?.includes(control) !== false) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  root.addEventListener('pointerdown', onDown, { signal, capture: true });
  for (const type of ['mousedown', 'click'] as const)
    root.addEventListener(type, onClick, { signal, capture: true });
}

/** Guards the screens until `signal` aborts. The returned function makes an ending settle for longer. */
export function guardScreens<T extends Types>(
  session: Session<T>,
  elements: Elements,
  signal: AbortSignal,
): () => void {
  const { shown } = session;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function settle(): void {
    clearTimeout(timer);
    shown.setState({ settling: false });
  }

  function unsettle(): void {
    clearTimeout(timer);
    timer = setTimeout(settle, SETTLING_MILLISECONDS);
    shown.setState({ settling: true });
  }

  const unsubscribe = shown.subscribe((now, before) => {
    if (now.phase === before.phase) return;
    if (now.phase === 'ended' && now.pilot === 'person') unsettle();
    else if (now.settling) settle();
  });
  signal.addEventListener('abort', () => {
    unsubscribe();
    settle();
  });
  guardClicks(elements, () => shown.getState().settling, signal);
  return unsettle;
}
