import type { Point } from '@pocket-arcade/core';
import {
  STONE_TOP,
  isBlooming,
  isOffered,
  planterUnder,
  stationOf,
  type State,
} from '@pocket-arcade/core/zen-garden';
import { drawSprite, once, outlined, type Context, type Palette } from '@pocket-arcade/stage';
import { INK, SPRAY } from '../palette.ts';
import { CARRIED_SEED, DROP, PERCH_HAND } from '../art/in-hand.ts';
import { POINTER_ARROW, SPOUT, makeCan } from '../art/things.ts';
import { openKit } from './kit.ts';
import { beside, type Plan } from './plans.ts';
import { dab } from './scenery.ts';

// A white rim lifts the can off the rocks and shrubs that it is carried over.
const heldCan = once(() => outlined(makeCan(false), INK.white));
const tippedCan = once(() => outlined(makeCan(true), INK.white));

function paintCan(context: Context, palette: Palette, tipped: boolean, { x, y }: Point): void {
  drawSprite(context, tipped ? tippedCan() : heldCan(), palette, x - SPOUT.x - 1, y - SPOUT.y - 1);
}

/** The drops, and the spare can that pours what is owed. */
export function paintWater(
  context: Context,
  palette: Palette,
  plan: Plan,
  { drops, owed: [measure] }: State,
  blend: number,
): void {
  if (measure)
    paintCan(context, palette, true, beside(plan, measure.planter, stationOf(measure.planter, 'can')));
  for (const drop of drops) {
    const { vx, vy } = drop;
    const { x, y } = beside(plan, planterUnder(drop), drop);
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
  const sprite = hand.tool && openKit().tools.get(hand.tool);
  if (isOffered(hand)) drawSprite(context, PERCH_HAND, palette, x - 2, y);
  if (!sprite) return;
  if (hand.tool === 'can') paintCan(context, palette, tipped, { x, y });
  else if (hand.tool === 'trowel') drawSprite(context, sprite, palette, x - 6, y - 14);
  else {
    drawSprite(context, sprite, palette, x - 4, y - 26);
    drawSprite(context, CARRIED_SEED, palette, x - 12, y - 6);
  }
}

/** Points the keeper of a finished garden to the stone, until a butterfly has come. */
export function paintCue(
  context: Context,
  palette: Palette,
  { plants, friends, hand }: State,
  time: number,
): void {
  if (hand.resting || friends.length > 0 || !plants.every(isBlooming)) return;
  drawSprite(context, POINTER_ARROW, palette, STONE_TOP.x - 5, STONE_TOP.y - 10 + 1.5 * Math.sin(time / 10));
}
