// What each of the pixel tools does along a path.
import { SIDE_STEPS, wrap, type Cell, type Drawing, type Frame } from '@pocket-arcade/core';
import {
  between,
  outline,
  reflections,
  shifted,
  spanning,
  withMarks,
  type Mirror,
} from '../document/cells.ts';
import {
  CLEAR,
  inked,
  markAt,
  sizeOfFrame,
  withEachFrame,
  withFrames,
  withoutSpareInks,
  type Facing,
} from './pixels.ts';

export type PixelTool = 'pencil' | 'eraser' | 'fill' | 'picker' | 'line' | 'rectangle' | 'recolour' | 'shift';

export interface Stroke {
  tool: PixelTool;
  colour: string;
  mirror: Mirror;
  facing: Facing;
  frame: number;
  /** Whether it goes through all the frames of its facing. */
  isThrough: boolean;
  /** The pixels that the pointer was seen on. */
  path: readonly Cell[];
}

/** The pixels that are like the first and touch it. */
function patchAt(frame: Frame, start: Cell): Cell[] {
  const mark = markAt(frame, start);
  const patch = new Map(mark ? [[start.join(), start]] : []);
  for (const cell of patch.values()) {
    for (const next of SIDE_STEPS.map((step) => shifted(cell, step)))
      if (markAt(frame, next) === mark) patch.set(next.join(), next);
  }
  return [...patch.values()];
}

/** One pixel thick, where a level's line is doubled at each step so that it can be walked. */
function thinLine(from: Cell, to: Cell): Cell[] {
  const [across, down] = between(from, to);
  const steps = Math.max(Math.abs(across), Math.abs(down));
  return Array.from({ length: steps + 1 }, (_, step) =>
    shifted(from, [Math.round((across * step) / (steps || 1)), Math.round((down * step) / (steps || 1))]),
  );
}

/** What leaves at one side comes in at the other, so that nothing is lost and a tile's seam can be reached. */
function rolled(frame: Frame, [across, down]: Cell): Frame {
  return frame.map((_, y) => {
    const row = frame[wrap(y - down, frame.length)] ?? '';
    const cut = wrap(-across, row.length);
    return row.slice(cut) + row.slice(0, cut);
  });
}

function drawn(frame: Frame, { tool, mirror, path }: Stroke, mark: string): Frame {
  const [first = [0, 0] as Cell] = path;
  const last = path.at(-1) ?? first;
  if (tool === 'shift') return rolled(frame, between(first, last));
  const reflected = (cell: Cell): Cell[] => reflections(cell, { x: 0, y: 0, ...sizeOfFrame(frame) }, mirror);
  function cellsOf(): Cell[] {
    if (tool === 'fill') return reflected(first).flatMap((cell) => patchAt(frame, cell));
    if (tool === 'line') return thinLine(first, last).flatMap(reflected);
    if (tool === 'rectangle') return outline(spanning(first, last)).flatMap(reflected);
    return path.flatMap((cell, index) => thinLine(path[index - 1] ?? cell, cell)).flatMap(reflected);
  }
  return withMarks(
    frame,
    cellsOf().map((cell) => [cell, mark] as const),
  );
}

/** The very same drawing if nothing changes, and null if the colour would be one too many. */
export function stroked(before: Drawing, stroke: Stroke): Drawing | null {
  const {
    tool,
    facing,
    path: [first = [0, 0] as Cell],
  } = stroke;
  if (tool === 'picker') return before;
  const ink =
    tool === 'eraser' || tool === 'shift' ? { drawing: before, mark: CLEAR } : inked(before, stroke.colour);
  if (!ink) return null;
  const { drawing, mark } = ink;
  const frames = drawing[facing] ?? [];
  if (tool === 'recolour') {
    const old = markAt(frames[stroke.frame] ?? [], first) ?? CLEAR;
    if (old === CLEAR || old === mark) return before;
    return withoutSpareInks(withEachFrame(drawing, (frame) => frame.map((row) => row.split(old).join(mark))));
  }
  const changed = frames.map((frame, index) =>
    stroke.isThrough || index === stroke.frame ? drawn(frame, stroke, mark) : frame,
  );
  return changed.join() === frames.join() ? before : withFrames(drawing, facing, changed);
}
