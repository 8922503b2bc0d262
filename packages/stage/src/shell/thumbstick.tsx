import { dragStick, pointerAt, type DragStick, type Point } from '@pocket-arcade/core';
import { useEffect, useState, type ReactElement } from 'react';
import { useShell } from './context.ts';

const RADIUS_PIXELS = 26;
const KNOB_PIXELS = 14;
/** A lean this small is a finger at rest, and one this large is full speed. */
const [DEAD_LEAN, FULL_LEAN] = [0.2, 0.7];
const STILL = { x: 0, y: 0 };

function moveOf({ x, y }: Point): Point {
  const lean = Math.hypot(x, y);
  const gain = lean < DEAD_LEAN ? 0 : 1 / Math.max(lean, FULL_LEAN);
  return { x: x * gain, y: y * gain };
}

/**
 * For an `Overlay`: a drag that begins anywhere on the stage drives the first seat's `move`, as a
 * gamepad's stick would, so the rules need not read the pointer.
 */
export function Thumbstick(): ReactElement | null {
  const { session, elements } = useShell();
  const [held, setHeld] = useState<DragStick | null>(null);

  useEffect(() => {
    const { stage, scene } = elements;
    const life = new AbortController();
    const { signal } = life;
    let finger: number | null = null;
    let stick: DragStick | null = null;

    function follow(event: PointerEvent): void {
      const pressed = event.type === 'pointerdown';
      if (pressed && event.button === 0 && !(event.target as Element).closest('button'))
        finger = event.pointerId;
      if (event.pointerId !== finger) return;
      const box = scene.getBoundingClientRect();
      const scale = scene.offsetWidth / box.width;
      const down = event.type !== 'pointercancel' && event.buttons > 0;
      const pointer = pointerAt((event.clientX - box.x) * scale, (event.clientY - box.y) * scale, {
        down,
        pressed,
      });
      stick = dragStick(stick, pointer, RADIUS_PIXELS);
      if (!down) finger = null;
      session.input.tilt(0, moveOf(stick?.lean ?? STILL), STILL);
      setHeld(stick);
    }

    stage.addEventListener('pointerdown', follow, { signal });
    for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const)
      stage.ownerDocument.addEventListener(type, follow, { signal, capture: true });
    return () => life.abort();
  }, [session, elements]);

  if (!held) return null;
  const { base, lean } = held;
  return (
    <svg width="100%" height="100%" fill="currentColor" aria-hidden>
      <circle cx={base.x} cy={base.y} r={RADIUS_PIXELS + KNOB_PIXELS / 2} opacity={0.2} />
      <circle
        cx={base.x + lean.x * RADIUS_PIXELS}
        cy={base.y + lean.y * RADIUS_PIXELS}
        r={KNOB_PIXELS}
        opacity={0.55}
      />
    </svg>
  );
}
