// The pixels that are drawn on, with a pointer, a finger or the keys.
import { clamp, distance, type Cell, type Drawing, type Point } from '@pocket-arcade/core';
import { ZoomIn, ZoomOut } from 'lucide-react';
import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
  type ReactElement,
} from 'react';
import { flushSync } from 'react-dom';
import { ARROWS } from '../canvas/keys.ts';
import { isSameCell, type Mirror } from '../document/cells.ts';
import { useKeys } from '../widgets/bench.tsx';
import { IconButton } from '../widgets/icon-button.tsx';
import type { Place } from './frames.tsx';
import { FramePicture } from './pictures.tsx';
import { sizeOfFrame } from './pixels.ts';
import type { PixelTool } from './strokes.ts';

const MOST_ZOOM = 12;
/** A drawing with a longer side has buttons to zoom with. */
const SMALL_SIDE = 32;
const BUTTON = { middle: 1, right: 2 };

/** A stroke so far. `tool` is one that a button or a key has put in place of the chosen one. */
export interface Trace {
  path: readonly Cell[];
  tool?: PixelTool;
}

interface Props {
  drawing: Drawing;
  place: Place;
  /** Whether the frame before is shown faintly under it. */
  showsUnder: boolean;
  mirror: Mirror;
  /** The drawing as it would be if a stroke ended now. */
  foresee: (trace: Trace) => Drawing | null;
  onFinish: (trace: Trace) => void;
}

export function Surface({ drawing, place, showsUnder, mirror, foresee, onFinish }: Props): ReactElement {
  const [shownTrace, showTrace] = useState<Trace | null>(null);
  const { inks, [place.facing]: frames = [] } = (shownTrace && foresee(shownTrace)) ?? drawing;
  const frame = frames[place.frame] ?? [''];
  const under = showsUnder && frames.at(place.frame - 1);
  const { width, height } = sizeOfFrame(frame);
  const view = useRef<HTMLDivElement>(null);
  const paper = useRef<HTMLDivElement>(null);
  const trace = useRef<Trace | null>(null);
  const pointers = useRef(new Map<number, Point>());
  const [zoom, setZoom] = useState(1);
  const [pointed, setPointed] = useState<Cell>([width >> 1, height >> 1]);
  const within = ([x, y]: Cell): Cell => [clamp(x, 0, width - 1), clamp(y, 0, height - 1)];
  const cursor = within(pointed);

  function follow(next: Trace | null): void {
    trace.current = next;
    showTrace(next);
  }

  function moveTo(cell: Cell): void {
    setPointed((last) => (isSameCell(last, cell) ? last : cell));
    const { current } = trace;
    if (current && !isSameCell(current.path.at(-1) ?? cell, cell))
      follow({ ...current, path: [...current.path, cell] });
  }

  function finish(): void {
    const { current } = trace;
    follow(null);
    if (current) onFinish(current);
  }

  /** What is at a point of the page stays there. */
  function zoomBy(factor: number, around?: Point): void {
    const [port, before] = [view, paper].map(({ current }) => current?.getBoundingClientRect());
    if (!port || !before) return;
    const { x, y } = around ?? { x: port.x + port.width / 2, y: port.y + port.height / 2 };
    flushSync(() => setZoom((last) => clamp(last * factor, 1, MOST_ZOOM)));
    const after = paper.current?.getBoundingClientRect() ?? before;
    const grown = after.width / before.width;
    view.current?.scrollBy(after.x + (x - before.x) * grown - x, after.y + (y - before.y) * grown - y);
  }

  function cellOf({ clientX, clientY }: PointerEvent): Cell {
    const box = paper.current?.getBoundingClientRect() ?? new DOMRect();
    return [
      Math.floor(((clientX - box.x) / box.width) * width),
      Math.floor(((clientY - box.y) / box.height) * height),
    ];
  }

  function onPointerDown(event: PointerEvent): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    pointers.current.set(event.pointerId, { x: event.clientX, y: event.clientY });
    if (pointers.current.size > 1 || event.button === BUTTON.middle) return follow(null);
    setPointed(cellOf(event));
    follow({
      path: [cellOf(event)],
      tool: event.button === BUTTON.right ? 'eraser' : event.altKey ? 'picker' : undefined,
    });
  }

  function onPointerMove(event: PointerEvent): void {
    const [from, to] = [pointers.current.get(event.pointerId), { x: event.clientX, y: event.clientY }];
    if (from) pointers.current.set(event.pointerId, to);
    if (!from || trace.current) return moveTo(cellOf(event));
    const other = [...pointers.current].find(([id]) => id !== event.pointerId)?.[1];
    if (other)
      zoomBy(Math.max(distance(to, other), 1) / Math.max(distance(from, other), 1), {
        x: (to.x + other.x) / 2,
        y: (to.y + other.y) / 2,
      });
    view.current?.scrollBy((from.x - to.x) / pointers.current.size, (from.y - to.y) / pointers.current.size);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    const arrow = ARROWS[key];
    if (!arrow && key !== 'Enter' && key !== ' ') return;
    event.preventDefault();
    if (!trace.current && (shiftKey || !arrow)) follow({ path: [cursor] });
    if (!arrow) return finish();
    flushSync(() => moveTo(within([cursor[0] + arrow[0], cursor[1] + arrow[1]])));
    paper.current?.querySelector('.pointed')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  useKeys((shortcut, event) => {
    if (shortcut !== 'Escape' || !trace.current) return false;
    event.stopPropagation();
    follow(null);
    return true;
  });

  // A pinch on a trackpad comes as a wheel with Ctrl, which React cannot keep from the page.
  const onWheel = useEffectEvent((event: WheelEvent) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoomBy(Math.exp(-clamp(event.deltaY, -25, 25) / 100), { x: event.clientX, y: event.clientY });
  });
  useEffect(() => {
    const life = new AbortController();
    view.current?.addEventListener('wheel', (event) => onWheel(event), {
      passive: false,
      signal: life.signal,
    });
    return () => life.abort();
  }, []);

  const measures = {
    '--across': width,
    '--down': height,
    '--zoom': zoom,
    '--x': cursor[0],
    '--y': cursor[1],
  } as CSSProperties;
  const colour = inks[frame[cursor[1]]?.[cursor[0]] ?? ''];
  return (
    <div className="surface">
      <div ref={view} className="surface-view">
        <div
          className="desk"
          tabIndex={0}
          role="application"
          aria-label="Pixels. The arrows move the cursor, Enter uses the tool, and Shift with the arrows drags."
          onPointerDown={onPointerDown}
          onPointerMove={onPointerMove}
          onPointerCancel={() => follow(null)}
          onLostPointerCapture={({ pointerId }) => pointers.current.delete(pointerId) && finish()}
          onContextMenu={(event) => event.preventDefault()}
          onKeyDown={onKeyDown}
          onKeyUp={({ key }) => key === 'Shift' && pointers.current.size === 0 && finish()}
          onBlur={() => pointers.current.size === 0 && finish()}
        >
          <div ref={paper} className="paper" data-kind={drawing.kind} style={measures}>
            {under && <FramePicture inks={inks} frame={under} className="under" />}
            <FramePicture inks={inks} frame={frame} />
            <span className="grid" />
            {mirror.across && <span className="axis across" />}
            {mirror.down && <span className="axis down" />}
            <span className="pointed" />
          </div>
        </div>
      </div>
      <output className="unseen" aria-label="Pixel">
        {cursor.join(', ')} · {colour ?? 'clear'}
      </output>
      {(Math.max(width, height) > SMALL_SIDE || zoom > 1) && (
        <div className="floating zoom">
          <IconButton
            icon={ZoomOut}
            label="Zoom out"
            isDisabled={zoom === 1}
            onPress={() => zoomBy(1 / 1.6)}
          />
          <IconButton icon={ZoomIn} label="Zoom in" onPress={() => zoomBy(1.6)} />
        </div>
      )}
    </div>
  );
}
