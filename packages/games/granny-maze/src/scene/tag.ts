import type { Point } from '@pocket-arcade/core';
import type { Side } from '@pocket-arcade/core/granny-maze';
import type { Context } from '@pocket-arcade/stage';
import { NIGHT, SIDE_COLOURS } from '../palette.ts';

const TAG = { drop: 8, below: 3, padding: 4, mostWidth: 90 } as const;

/** A name, at the feet of the figure whose middle is at a place. */
export function paintTag(context: Context, side: Side, name: string, { x, y }: Point, font: string): void {
  // Only the pixel font can be read at 8 pixels, and it has only Latin letters.
  const size = /[^ -ž]/.test(name) ? 12 : 8;
  context.font = `${size}px ${font}`;
  const width = Math.min(Math.round(context.measureText(name).width), TAG.mostWidth) + 2 * TAG.padding;
  const [left, top] = [Math.round(x - width / 2), y + TAG.drop];
  context.fillStyle = SIDE_COLOURS[side];
  context.fillRect(left, top, width, size + TAG.below);
  context.fillStyle = NIGHT;
  context.fillText(name, left + TAG.padding, top + size, TAG.mostWidth);
}
