import { pointerAt, type Pointer } from '@pocket-arcade/core';
import { useEffect, useState, type ReactElement } from 'react';
import { Tool } from './buttons.tsx';
import { useShell } from './context.ts';

const CROSSHAIR = 'M10 2v4M10 14v4M2 10h4M14 10h4M10 10h.01';

/**
 * A tool that locks the mouse to the game, for as long as it is shown or until Escape. Meanwhile
 * the seat's pointer stays in the middle of the scene, and its `dx` and `dy` are the mouse's moves.
 */
export function PointerLockTool({ label }: { label: string }): ReactElement | null {
  const { title, session, elements } = useShell();
  const { root, stage } = elements;
  const [locked, setLocked] = useState(false);

  useEffect(() => {
    const life = new AbortController();
    const early = { signal: life.signal, capture: true };
    const page = root.ownerDocument;
    const tree: Node & Partial<DocumentOrShadowRoot> = root.getRootNode();
    const isLocked = (): boolean => tree.pointerLockElement === stage;

    function listen(
      type: `pointer${'move' | 'down' | 'up'}`,
      read: (event: PointerEvent) => Partial<Pointer>,
    ): void {
      function onEvent(event: PointerEvent): void {
        if (!isLocked()) return;
        // The ordinary pointer would report the place where the mouse was frozen.
        event.stopPropagation();
        const pointer = pointerAt(title.size.width / 2, title.size.height / 2, read(event));
        session.input.point(0, pointer);
      }
      root.addEventListener(type, onEvent, early);
    }

    listen('pointermove', ({ movementX, movementY, buttons }) => ({
      dx: movementX,
      dy: movementY,
      down: buttons > 0,
    }));
    listen('pointerdown', () => ({ down: true, pressed: true }));
    listen('pointerup', () => ({ released: true }));
    page.addEventListener('pointerlockchange', () => setLocked(isLocked()), early);
    return () => {
      life.abort();
      if (isLocked()) page.exitPointerLock();
    };
  }, [title, session, root, stage]);

  function lock(): void {
    // The browser may refuse, and dragging then goes on working. Older ones return no promise.
    Promise.resolve(stage.requestPointerLock()).catch(() => {});
  }

  if (!('requestPointerLock' in stage)) return null;
  return <Tool icon={CROSSHAIR} label={label} aria-pressed={locked} onPress={lock} />;
}
