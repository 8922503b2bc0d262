import type { DragStick, Point } from '@pocket-arcade/core';
import { STICK_RADIUS_PIXELS } from '@pocket-arcade/core/granny-maze';
import type { Context, Theme } from '@pocket-arcade/stage';
import { SCENE, spanOf, type Framing } from './cameras.ts';
import { NIGHT } from './palette.ts';

function paintBand(context: Context, normal: Point, pixels: number): void {
  for (let row = 0; row < SCENE.height; row++) {
    const [outer, inner] = [spanOf(normal, row, -pixels / 2), spanOf(normal, row, pixels / 2)];
    const [from, to] = normal.x > 0 ? [outer[0], inner[0]] : [inner[1], outer[1]];
    if (to > from) context.fillRect(from, row, to - from, 1);
  }
}

export function paintDivider(context: Context, { towardsBear, dividerPixels }: Framing, theme: Theme): void {
  context.globalAlpha = Math.min(1, dividerPixels / 2);
  context.fillStyle = NIGHT;
  paintBand(context, towardsBear, 1.5 * dividerPixels);
  context.fillStyle = theme.accent;
  paintBand(context, towardsBear, Math.max(1.5, dividerPixels / 2));
  context.globalAlpha = 1;
}

function paintDisc(context: Context, { x, y }: Point, radius: number): void {
  for (let row = -radius; row < radius; row++) {
    const half = Math.round(Math.sqrt(radius ** 2 - (row + 0.5) ** 2));
    context.fillRect(Math.round(x) - half, Math.round(y) + row, 2 * half, 1);
  }
}

export function paintStick(context: Context, { base, lean }: DragStick, theme: Theme): void {
  context.fillStyle = theme.ink;
  context.globalAlpha = 0.2;
  paintDisc(context, base, STICK_RADIUS_PIXELS + 4);
  context.globalAlpha = 0.6;
  paintDisc(
    context,
    { x: base.x + lean.x * STICK_RADIUS_PIXELS, y: base.y + lean.y * STICK_RADIUS_PIXELS },
    8,
  );
  context.globalAlpha = 1;
}
