import { distance, type Cell, type Point } from '@pocket-arcade/core';
import { isForSomethingElse } from '../commands/focus.ts';
import { pan, toLevel, zoomBy } from '../state/camera.ts';
import { cancel, moveTo, release } from '../state/gesture.ts';
import { setView, useView } from '../state/view.ts';
import { press } from '../tools/press.ts';

const BUTTON = { middle: 1, right: 2 };
const WHEEL_LINE_PIXELS = 16;

function isSecondFinger({ pointerType, isPrimary }: PointerEvent): boolean {
  return pointerType === 'touch' && !isPrimary;
}

/** One pointer uses the tool. Two fingers, the middle button or a held Space move the view. */
export function listenToPointer(canvas: HTMLCanvasElement, signal: AbortSignal): void {
  const pointers = new Map<number, Point>();
  let isPanning = false;
  let isSpaceDown = false;
  /** Whether the pointer has come over the canvas since the focus last moved. Space then pans, and presses no button. */
  let isHovered = false;

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const box = canvas.getBoundingClientRect();
    return { x: clientX - box.x, y: clientY - box.y };
  }

  function cellOf(event: MouseEvent): Cell {
    const { x, y } = toLevel(useView.getState(), pointOf(event));
    return [Math.floor(x) + 0, Math.floor(y) + 0];
  }

  function setSpace(down: boolean): void {
    isSpaceDown = down;
    canvas.toggleAttribute('data-panning', down);
  }

  function letGo(): void {
    pointers.clear();
    release();
  }

  function onDown(event: PointerEvent): void {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    const { tool, notice } = useView.getState();
    const isHand = isSpaceDown || event.button === BUTTON.middle || (tool === 'pan' && !notice?.request);
    isPanning = isHand || pointers.size > 1 || isSecondFinger(event);
    if (isPanning) cancel();
    else press(cellOf(event), event.button === BUTTON.right ? 'eraser' : event.altKey ? 'picker' : tool);
  }

  function onDownAnywhere(event: PointerEvent): void {
    if (event.target === canvas) return;
    onLeave();
    // One finger of a pinch may well land on the tools.
    if (pointers.size === 0 || !isSecondFinger(event)) return;
    isPanning = true;
    cancel();
  }

  /** A dialog that was opened by keys has not moved the pointer. */
  function onLeave(): void {
    if (!useView.getState().dialog) setView({ isPointing: false });
  }

  function moveView(id: number, from: Point, to: Point): void {
    const other = [...pointers].find(([each]) => each !== id)?.[1];
    if (!other) return pan(from.x - to.x, from.y - to.y);
    pan((from.x - to.x) / 2, (from.y - to.y) / 2);
    zoomBy(Math.max(distance(to, other), 1) / Math.max(distance(from, other), 1), {
      x: (to.x + other.x) / 2,
      y: (to.y + other.y) / 2,
    });
  }

  function onMove(event: PointerEvent): void {
    const last = pointers.get(event.pointerId);
    // The release happened where the page could not see it.
    if (last && event.buttons === 0) return letGo();
    if (last) pointers.set(event.pointerId, pointOf(event));
    if (last && isPanning) return moveView(event.pointerId, last, pointOf(event));
    for (const sample of [...(event.getCoalescedEvents?.() ?? []), event]) moveTo(cellOf(sample));
  }

  function onUp(event: PointerEvent): void {
    if (pointers.delete(event.pointerId)) release();
  }

  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    const scale = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PIXELS;
    const [across, down] = [event.deltaX * scale, event.deltaY * scale];
    // A pinch on a trackpad comes as a wheel with Ctrl.
    if (event.ctrlKey || event.metaKey)
      zoomBy(Math.exp((-Math.sign(down) * Math.min(Math.abs(down), 25)) / 100), pointOf(event));
    else if (event.shiftKey && across === 0) pan(down, 0);
    else pan(across, down);
    moveTo(cellOf(event));
  }

  function onSpace(event: KeyboardEvent): void {
    const { target } = event;
    const isOurs = target === canvas || target === document.body || (isHovered && !isForSomethingElse(event));
    if (event.code !== 'Space' || !(isOurs || isSpaceDown)) return;
    event.preventDefault();
    event.stopPropagation();
    setSpace(event.type === 'keydown');
  }

  canvas.addEventListener('pointerdown', onDown, { signal });
  canvas.addEventListener('pointermove', onMove, { signal });
  addEventListener('pointerdown', onDownAnywhere, { signal, capture: true });
  canvas.addEventListener('pointerleave', onLeave, { signal });
  canvas.addEventListener('pointercancel', cancel, { signal });
  canvas.addEventListener('lostpointercapture', onUp, { signal });
  canvas.addEventListener('wheel', onWheel, { signal, passive: false });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  for (const type of ['keydown', 'keyup'] as const)
    addEventListener(type, onSpace, { signal, capture: true });
  canvas.addEventListener('pointerenter', () => (isHovered = true), { signal });
  for (const type of ['focusin', 'pointerout']) addEventListener(type, () => (isHovered = false), { signal });
  for (const type of ['blur', 'pagehide']) addEventListener(type, letGo, { signal });
  addEventListener('blur', () => setSpace(false), { signal });
}
