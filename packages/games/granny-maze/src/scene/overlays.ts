import { clamp, type DragStick, type Point } from '@pocket-arcade/core';
import { STICK_RADIUS_PIXELS, type Side } from '@pocket-arcade/core/granny-maze';
import type { Context, Theme } from '@pocket-arcade/stage';
import { NIGHT, SIDE_COLOURS } from '../palette.ts';
import { SCENE, spanOf } from './cameras.ts';

/** The margin round each view once they are fully parted, and the width of its frame. */
const MARGIN_PIXELS = 4;
const FRAME_PIXELS = 2;
const TAB = { height: 11, padding: 4, mostWidth: 90, fontPixels: 8 } as const;

/** One player's half of the picture. */
export interface Panel {
  side: Side;
  name: string | null;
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
function paintRim(context: Context, normal: Point, from: number, to: number): void {
  const shrunk = (row: number, pixels: number): Span => {
    const [left, right] = spanOf(normal, row, pixels);
    const inside = row >= pixels && row < SCENE.height - pixels;
    return inside ? [Math.max(left, pixels), Math.min(right, SCENE.width - pixels)] : [0, 0];
  };
  const [lefts, rights]: [Span[], Span[]] = [[], []];
  for (let row = 0; row < SCENE.height; row++) {
    const [outer, inner] = [shrunk(row, from), shrunk(row, to)];
    const hollow = inner[1] > inner[0];
    lefts.push(hollow ? [outer[0], inner[0]] : outer);
    rights.push(hollow ? [inner[1], outer[1]] : [0, 0]);
  }
  fillSpans(context, lefts);
  fillSpans(context, rights);
}

/** The name sits on the frame, where a line from the middle of the scene through its player meets it. */
function paintTab(context: Context, { side, name, normal }: Panel, margin: number, font: string): void {
  if (!name) return;
  context.font = `${TAB.fontPixels}px ${font}`;
  const width = Math.min(Math.round(context.measureText(name).width), TAB.mostWidth) + 2 * TAB.padding;
  const reach = 1 / Math.max(Math.abs(normal.x) / SCENE.width, Math.abs(normal.y) / SCENE.height);
  const along = (lean: number, room: number): number =>
    Math.round(clamp((room + lean * reach) / 2, margin, room - margin));
  const [x, y] = [along(normal.x, SCENE.width - width), along(normal.y, SCENE.height - TAB.height)];
  context.fillStyle = SIDE_COLOURS[side];
  context.fillRect(x, y, width, TAB.height);
  context.fillStyle = NIGHT;
  context.fillText(name, x + TAB.padding, y + TAB.fontPixels, TAB.mostWidth);
}

/** Frames a view like a panel of a comic. The frames fade as the two views become one. */
export function paintPanel(context: Context, panel: Panel, theme: Theme): void {
  const { side, normal, parted } = panel;
  const margin = Math.round(MARGIN_PIXELS * parted);
  context.globalAlpha = Math.min(1, 2 * parted);
  context.fillStyle = theme.background;
  paintRim(context, normal, 0, margin);
  context.fillStyle = SIDE_COLOURS[side];
  paintRim(context, normal, margin, margin + FRAME_PIXELS);
  paintTab(context, panel, margin, theme.font);
  context.globalAlpha = 1;
}

function paintDisc(context: Context, { x, y }: Point, radius: number): void {
  for (let row = -radius; row < radius; row++) {
    const half = Math.round(Math.sqrt(radius ** 2 - (row + 0.5) ** 2));
    context.fillRect(Math.round(x) - half, Math.round(y) + row, 2 * half, 1);
  }
}

/** Each of two players needs a stick of their own, which the shell's `Thumbstick` does not offer. */
export function paintStick(context: Context, { base, lean }: DragStick, side: Side): void {
  context.fillStyle = SIDE_COLOURS[side];
  context.globalAlpha = 0.3;
  paintDisc(context, base, STICK_RADIUS_PIXELS + 4);
  context.globalAlpha = 0.8;
  paintDisc(
    context,
    { x: base.x + lean.x * STICK_RADIUS_PIXELS, y: base.y + lean.y * STICK_RADIUS_PIXELS },
    8,
  );
  context.globalAlpha = 1;
}
