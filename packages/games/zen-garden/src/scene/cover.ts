// The cover looks at the garden from indoors, through a round window.
import { TURN, type Point, type Rectangle } from '@pocket-arcade/core';
import type { Species } from '@pocket-arcade/core/zen-garden';
import { drawSprite, once, type Context } from '@pocket-arcade/stage';
import { WINDOW_RADIUS, makeWindowFrame } from '../art/house.ts';
import { makeName } from '../art/lettering.ts';
import { TEA } from '../art/things.ts';
import { paintButterfly } from './butterfly.ts';
import { paintBough, paintFloor, paintWall } from './house.ts';
import { TALL, type Plan } from './plans.ts';
import { paintPlant, paintPot } from './planters.ts';
import type { Scenery } from './scenery.ts';

interface Composition {
  window: Point;
  name: Point;
  tea: Point;
  plants: readonly (readonly [species: Species, pot: number, x: number, y: number])[];
}

const WIDE_COVER: Composition = {
  window: { x: 226, y: 93 },
  name: { x: 10, y: 34 },
  tea: { x: 8, y: 190 },
  plants: [
    ['wisteria', 1, 158, 184],
    ['maple', 0, 296, 182],
    ['lotus', 3, 202, 196],
    ['iris', 4, 256, 195],
  ],
};
const TALL_COVER: Composition = {
  window: { x: 160, y: 174 },
  name: { x: 97, y: 12 },
  tea: { x: 140, y: 241 },
  plants: [
    ['iris', 4, 88, 242],
    ['maple', 0, 230, 242],
  ],
};
/** The place in the garden that is in the middle of the window. */
const SIGHT = { x: 158, y: 74 };

const frame = once(makeWindowFrame);
const name = once(makeName);

export interface Cover {
  plan: Plan;
  visible: Rectangle;
  showsName: boolean;
}

export function paintCover(
  context: Context,
  scenery: Scenery,
  time: number,
  { plan, visible, showsName }: Cover,
): void {
  const { lamp } = scenery.light;
  const cover = plan === TALL ? TALL_COVER : WIDE_COVER;
  const { x, y } = cover.window;
  paintWall(context, lamp);
  context.save();
  context.beginPath();
  context.arc(x, y, WINDOW_RADIUS + 2, 0, TURN);
  context.clip();
  context.translate(x - SIGHT.x, y - SIGHT.y);
  scenery.paintBehind(context, TALL, time);
  scenery.paintAir(context, time);
  context.restore();
  drawSprite(context, frame(), lamp, x - frame().width / 2, y - frame().height / 2);
  paintFloor(context, lamp, plan.verandaY);
  // In a short upright frame the name needs the room.
  if (plan !== TALL || visible.y < -20) paintBough(context, lamp, visible, false);
  drawSprite(context, TEA, lamp, cover.tea.x, cover.tea.y);
  for (const [species, pot, left, top] of cover.plants) {
    paintPot(context, lamp, pot, { x: left, y: top });
    paintPlant(context, lamp, species, 5, { x: left, y: top }, time);
  }
  if (showsName) drawSprite(context, name(), lamp, cover.name.x, cover.name.y);
  for (const [index, each] of (['kiku', 'sora'] as const).entries()) {
    const turn = time / 140 + 2.6 * index;
    const place = { x: x + 36 * Math.cos(turn), y: y + 46 + 5 * Math.sin(2 * turn) };
    paintButterfly(context, lamp, { name: each, settled: false }, place, time);
  }
}
