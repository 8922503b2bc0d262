// A drawing's pixels and frames. Nothing here changes a drawing: each gives a new one.
import {
  LARGEST_DRAWING,
  type Cell,
  type Drawing,
  type DrawingKind,
  type Frame,
  type Size,
} from '@pocket-arcade/core';
import { isTile } from '../document/art.ts';
import { grown } from '../document/cells.ts';

export const CLEAR = '.';
/** The characters that inks are given: all that JSON writes as they are, and that look like one pixel. */
export const MARKS =
  'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789#@%&*+=~^$?!<>/|()[]{}:;,-_';

/** A figure faces down in `frames`, which is all that any other drawing has. */
export const FACINGS = ['frames', 'up', 'side'] as const;
export type Facing = (typeof FACINGS)[number];

const FIRST_SIZE: Record<DrawingKind, readonly [number, number]> = {
  ...LARGEST_DRAWING,
  figure: [16, 24],
  thing: [16, 16],
};

export function blankFrame({ width, height }: Size): Frame {
  return Array.from({ length: height }, () => CLEAR.repeat(width));
}

export function blankDrawing(name: string, kind: DrawingKind): Drawing {
  const [width, height] = FIRST_SIZE[kind];
  return { name, kind, inks: {}, frames: [blankFrame({ width, height })] };
}

export function allFramesOf(drawing: Drawing): Frame[] {
  return FACINGS.flatMap((facing) => drawing[facing] ?? []);
}

export function sizeOfFrame(frame: Frame): Size {
  return { width: Math.max(1, ...frame.map((row) => row.length)), height: frame.length };
}

export function sizeOf(drawing: Drawing): Size {
  const [width, height] = LARGEST_DRAWING[drawing.kind];
  if (isTile(drawing)) return { width, height };
  const sizes = allFramesOf(drawing).map(sizeOfFrame);
  return {
    width: Math.max(...sizes.map((size) => size.width)),
    height: Math.max(...sizes.map((size) => size.height)),
  };
}

export function withEachFrame(drawing: Drawing, change: (frame: Frame) => Frame): Drawing {
  const changed = FACINGS.flatMap((facing) =>
    drawing[facing] ? [[facing, drawing[facing].map(change)]] : [],
  );
  return { ...drawing, ...Object.fromEntries(changed) };
}

/** A figure or a thing keeps the middle of its lower edge, where it stands, and a tile its top left. */
export function resized(drawing: Drawing, { width, height }: Size): Drawing {
  return withEachFrame(drawing, (frame) => {
    const old = sizeOfFrame(frame);
    const [across, down] = [width - old.width, height - old.height];
    const [left, top] = isTile(drawing) ? [0, 0] : [Math.floor(width / 2) - Math.floor(old.width / 2), down];
    const rows = frame.map((row) => row.padEnd(old.width, CLEAR));
    return grown(rows, { left, top, right: across - left, bottom: down - top }, CLEAR);
  });
}

function withEachMark(drawing: Drawing, change: (mark: string) => string): Drawing {
  return withEachFrame(drawing, (frame) => frame.map((row) => row.split('').map(change).join('')));
}

function spareMark({ inks }: Drawing): string | undefined {
  return MARKS.split('').find((mark) => !(mark in inks));
}

/** The same picture as the tools need it. A file's may be ragged, and may have any character as ink or as clear. */
export function evened(drawing: Drawing): Drawing {
  const { [CLEAR]: dotted, ...others } = drawing.inks;
  const dot = spareMark(drawing) ?? '·';
  const inks = dotted ? { ...others, [dot]: dotted } : others;
  const marked = withEachMark(drawing, (mark) =>
    mark in others ? mark : mark === CLEAR && dotted ? dot : CLEAR,
  );
  return resized({ ...marked, inks }, sizeOf(drawing));
}

export function withoutSpareInks(drawing: Drawing): Drawing {
  const marks = allFramesOf(drawing).flat().join('');
  return {
    ...drawing,
    inks: Object.fromEntries(Object.entries(drawing.inks).filter(([mark]) => marks.includes(mark))),
  };
}

/** The drawing with an ink of a colour, and its mark. Null if it has too many to take another. */
export function inked(drawing: Drawing, colour: string): { drawing: Drawing; mark: string } | null {
  const [known] = Object.entries(drawing.inks).find(([, each]) => each.toLowerCase() === colour) ?? [];
  if (known) return { drawing, mark: known };
  const mark = spareMark(drawing);
  return mark ? { drawing: { ...drawing, inks: { ...drawing.inks, [mark]: colour } }, mark } : null;
}

export function markAt(frame: Frame, [x, y]: Cell): string | undefined {
  return frame[y]?.[x];
}

export function flipped(frame: Frame): Frame {
  return frame.map((row) => row.split('').toReversed().join(''));
}

/** With no frames, a figure faces down that way too. */
export function withFrames(drawing: Drawing, facing: Facing, frames: readonly Frame[]): Drawing {
  const changed: Drawing = { ...drawing, [facing]: frames };
  const { name, kind, inks, frames: down, up, side } = changed;
  return withoutSpareInks({
    name,
    kind,
    inks,
    frames: down,
    ...(up?.length ? { up } : {}),
    ...(side?.length ? { side } : {}),
  });
}

export function countPixels(drawing: Drawing): number {
  return allFramesOf(drawing).flat().join('').replaceAll(CLEAR, '').length;
}
