import type { Point } from '@pocket-arcade/core';
import { SCENE, type Butterfly } from '@pocket-arcade/core/zen-garden';
import { drawSprite, type Context, type Palette } from '@pocket-arcade/stage';
import { openKit } from './kit.ts';

const WINGBEAT = [0, 1, 2, 1];
const TICKS_A_WING = { kiku: 4, sora: 3, momo: 6, yuki: 5 } as const;

export function paintButterfly(
  context: Context,
  palette: Palette,
  { name, settled }: Pick<Butterfly, 'name' | 'settled'>,
  { x, y }: Point,
  time: number,
): void {
  // It has flown behind the doors.
  if (x > SCENE.width + 8) return;
  const pace = TICKS_A_WING[name];
  // At rest it basks with open wings, and closes them now and then.
  const beat = settled ? Math.min(Math.floor(time / (2 * pace)) % 14, 4) : Math.floor(time / pace);
  const sprite = openKit().wings[name][WINGBEAT[beat % 4] ?? 0];
  if (sprite)
    drawSprite(context, sprite, palette, x - 8, y - 9 + (settled ? 0 : 1.4 * Math.sin(time / 9 + pace)));
}
