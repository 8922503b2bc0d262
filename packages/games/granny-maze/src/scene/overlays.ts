import type { Point, Size } from '@pocket-arcade/core';
import type { Side } from '@pocket-arcade/core/granny-maze';
import type { Context, Theme } from '@pocket-arcade/stage';
import { SIDE_COLOURS } from '../palette.ts';
import { spanOf } from './cameras.ts';

/** The margin round each view once they are fully parted, and the width of its frame. */
const MARGIN_PIXELS = 4;
const FRAME_PIXELS = 2;

/** One player's half of the picture. */
export interface Panel {
  side: Side;
  /** Leads from the divider into this half. */
  normal: Point;
  parted: number;
}

type Span = readonly [left: number, right: number];

/** Fills a span of each row. Rows that are alike share one rectangle. */
function fillSpans(context: Context, spans: readonly Span[]): void {
  let top = 0;
  for (const [row, [left, right]] of spans.entries()) {
    const next = spans[row + 1];
    if (next?.[0] === left && next[1] === right) continue;
    if (right > left) context.fillRect(left, top, right - left, row + 1 - top);
    top = row + 1;
  }
}

/** Fills what lies between the edges of a half that is shrunk by `from` pixels and by `to`. */
function paintRim(context: Context, size: Size, normal: Point, from: number, to: number): void {
  const shrunk = (row: number, pixels: number): Span => {
    const [left, right] = spanOf(size, normal, row, pixels);
    const inside = row >= pixels && row < size.height - pixels;
    return inside ? [Math.max(left, pixels), Math.min(right, size.width - pixels)] : [0, 0];
  };
  const [lefts, rights]: [Span[], Span[]] = [[], []];
  for (let row = 0; row < size.height; row++) {
    const [outer, inner] = [shrunk(row, from), shrunk(row, to)];
    const hollow = inner[1] > inner[0];
    lefts.push(hollow ? [outer[0], inner[0]] : outer);
    rights.push(hollow ? [inner[1], outer[1]] : [0, 0]);
  }
  fillSpans(context, lefts);
  fillSpans(context, rights);
}

/** Frames a view like a panel of a comic. The frames fade as the two views become one. */
export function paintPanel(context: Context, size: Size, panel: Panel, theme: Theme): void {
  const { side, normal, parted } = panel;
  const margin = Math.round(MARGIN_PIXELS * parted);
  context.globalAlpha = Math.min(1, 2 * parted);
  context.fillStyle = theme.background;
  paintRim(context, size, normal, 0, margin);
  context.fillStyle = SIDE_COLOURS[side];
  paintRim(context, size, normal, margin, margin + FRAME_PIXELS);
  context.globalAlpha = 1;
}

/** Keeps what is painted next on the side of the divider that `normal` points to. */
export function clipTo(context: Context, { width, height }: Size, { x, y }: Point): void {
  const far = width + height;
  context.beginPath();
  for (const [along, out] of [
    [-1, 0],
    [1, 0],
    [1, 1],
    [-1, 1],
  ] as const)
    context.lineTo(width / 2 + far * (out * x - along * y), height / 2 + far * (out * y + along * x));
  context.clip();
}
