import type { Point } from '@pocket-arcade/core';
import { isOffered, type Butterfly, type State } from '@pocket-arcade/core/zen-garden';
import { drawSprite, type Context, type Palette } from '@pocket-arcade/stage';
import { SPRAY } from '../palette.ts';
import { CARRIED_SEED, DROP, PERCH_HAND, SPOUT } from '../art/things.ts';
import { openKit } from './kit.ts';
import { dab } from './scenery.ts';

const WINGBEAT = [0, 1, 2, 1];
const TICKS_A_WING = { kiku: 4, sora: 3, momo: 6, yuki: 5 } as const;

export function paintWater(context: Context, palette: Palette, { drops }: State, blend: number): void {
  for (const { x, y, vx, vy } of drops) {
    drawSprite(context, DROP, palette, x - 1, y + vy * blend - 2);
    // A finer spray beside each drop makes a shower of the stream.
    dab(context, palette, SPRAY.light, x - vx * vy * 7 - 2 * vy, y - 3 + vy * blend, 1, 2);
  }
}

export function paintHand(
  context: Context,
  palette: Palette,
  { hand, tipped }: State,
  { x, y }: Point,
): void {
  const kit = openKit();
  const sprite = hand.tool && kit.tools.get(hand.tool);
  if (isOffered(hand)) drawSprite(context, PERCH_HAND, palette, hand.goal.x - 2, hand.goal.y);
  if (!sprite) return;
  if (hand.tool === 'can')
    drawSprite(context, tipped ? kit.tippedCan : kit.heldCan, palette, x - SPOUT.x - 1, y - SPOUT.y - 1);
  else if (hand.tool === 'trowel') drawSprite(context, sprite, palette, x - 6, y - 14);
  else {
    drawSprite(context, sprite, palette, x - 4, y - 26);
    drawSprite(context, CARRIED_SEED, palette, x - 12, y - 6);
  }
}

export function paintButterfly(
  context: Context,
  palette: Palette,
  { name, settled }: Butterfly,
  { x, y }: Point,
  time: number,
): void {
  const pace = TICKS_A_WING[name];
  // At rest it basks with open wings, and closes them now and then.
  const beat = settled ? Math.min(Math.floor(time / (2 * pace)) % 14, 4) : Math.floor(time / pace);
  const sprite = openKit().wings[name][WINGBEAT[beat % 4] ?? 0];
  if (sprite)
    drawSprite(context, sprite, palette, x - 8, y - 9 + (settled ? 0 : 1.4 * Math.sin(time / 9 + pace)));
}
