import { type Drawing, type Frame } from '@pocket-arcade/core';
import { CELL } from '@pocket-arcade/core/mercy-quest';
import {
  BEAT_TICKS,
  TILED_SIZE,
  paintEntity,
  paintLook,
  paintTiled,
} from '@pocket-arcade/mercy-quest/painters';
import { createContext, once, type Context } from '@pocket-arcade/stage';
import { Pause, Play } from 'lucide-react';
import {
  useDeferredValue,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type ReactElement,
} from 'react';
import { isTile } from '../document/art.ts';
import { createThing } from '../document/edits.ts';
import { IconButton } from '../widgets/icon-button.tsx';
import { allFramesOf, blankDrawing, sizeOf } from './pixels.ts';
import { imageOfFrame } from './png.ts';

export function ImagePicture({ image, className }: { image: ImageData; className?: string }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => canvas.current?.getContext('2d')?.putImageData(image, 0, 0), [image]);
  return <canvas ref={canvas} className={className} width={image.width} height={image.height} aria-hidden />;
}

export function FramePicture({
  inks,
  frame,
  className,
}: {
  inks: Drawing['inks'];
  frame: Frame;
  className?: string;
}): ReactElement {
  return (
    <ImagePicture image={useMemo(() => imageOfFrame(inks, frame), [inks, frame])} className={className} />
  );
}

const MILLISECONDS_A_BEAT = (1000 * BEAT_TICKS) / 60;
const MILLISECONDS_A_STEP = 140;
const WAYS = ['down', 'left', 'up', 'right'] as const;
const { what: HERO } = createThing('player');

const lawn = once(() => {
  const context = createContext(TILED_SIZE.width, TILED_SIZE.height);
  paintTiled(context, blankDrawing('lawn', 'tile'));
  return context.canvas;
});

function sceneSizeOf(drawing: Drawing): { width: number; height: number } {
  const { width, height } = sizeOf(drawing);
  if (isTile(drawing)) return TILED_SIZE;
  return { width: Math.max(TILED_SIZE.width, width + 3 * CELL), height: Math.max(height, 2 * CELL) + CELL };
}

/** A tile over and over, a figure walking each way, or a thing with the hero beside it for size. */
function paintScene(context: Context, drawing: Drawing, frame: number): void {
  const { width, height } = context.canvas;
  if (isTile(drawing)) return paintTiled(context, drawing, frame);
  const world = { art: [{ ...drawing, name: 'shown' }] };
  function standAt(x: number, paint: () => void): void {
    context.setTransform(1, 0, 0, 1, Math.round(x - CELL / 2), height - 1.5 * CELL);
    paint();
    context.resetTransform();
  }
  context.fillStyle = context.createPattern(lawn(), 'repeat') ?? '';
  context.fillRect(0, 0, width, height);
  if (drawing.kind === 'figure') {
    for (const [place, facing] of WAYS.entries())
      standAt(((place + 0.5) * width) / WAYS.length, () =>
        paintLook(context, world, 'shown', 'figure', { facing, frame }),
      );
    return;
  }
  standAt(width / 2 - 0.75 * CELL, () => paintLook(context, world, 'shown', 'thing', { frame }));
  if (typeof HERO !== 'string')
    standAt((width + sizeOf(drawing).width) / 2, () => paintEntity(context, HERO));
}

/** The drawing as the game shows it. */
export function Preview({ drawing: latest }: { drawing: Drawing }): ReactElement {
  const drawing = useDeferredValue(latest);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [isPlaying, setPlaying] = useState(() => !matchMedia('(prefers-reduced-motion: reduce)').matches);
  const [frame, setFrame] = useState(0);
  const moves = allFramesOf(drawing).length > 1;
  const pace = drawing.kind === 'figure' ? MILLISECONDS_A_STEP : MILLISECONDS_A_BEAT;
  useEffect(() => {
    const timer = moves && isPlaying ? setInterval(() => setFrame((last) => last + 1), pace) : undefined;
    return () => clearInterval(timer);
  }, [moves, isPlaying, pace]);
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (context) paintScene(context, drawing, frame);
  }, [drawing, frame]);
  return (
    <div className="drawing-preview">
      <canvas ref={canvas} {...sceneSizeOf(drawing)} role="img" aria-label="As the game shows it" />
      {moves && (
        <IconButton
          icon={isPlaying ? Pause : Play}
          label={isPlaying ? 'Pause' : 'Play the frames'}
          onPress={() => setPlaying(!isPlaying)}
        />
      )}
    </div>
  );
}
