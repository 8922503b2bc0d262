import type { Point } from '@pocket-arcade/core';
import { LINE_TICKS } from '@pocket-arcade/core/butterfly-run';
import { grain, type Context } from '@pocket-arcade/stage';
import { MORNING } from '../palette.ts';
import { paintAcross } from '../scene/camera.ts';
import { KIT } from '../scene/kit.ts';
import { drawCentred } from '../scene/lamp.ts';
import { paintScenery } from '../scene/scenery.ts';
import { drawIn } from '../scene/sets.ts';
import { flightOf, handOf, paintGirl, wingsOf, type Telling } from '../scene/story.ts';
import { TREE_OVERHANG } from './art.ts';
import { ENDING_KIT } from './kit.ts';

const SEAT: Point = { x: 62, y: 136 };
/** The family gathers into a heart, round the one who was lost. */
const HEART_MIDDLE: Point = { x: 146, y: 52 };
const HEART: readonly Point[] = [
  { x: 0, y: 50 },
  { x: 0, y: -24 },
  ...[-1, 1].flatMap((side) => [
    { x: 14 * side, y: 38 },
    { x: 28 * side, y: 26 },
    { x: 41 * side, y: 12 },
    { x: 50 * side, y: -4 },
    { x: 51 * side, y: -21 },
    { x: 41 * side, y: -35 },
    { x: 25 * side, y: -40 },
    { x: 11 * side, y: -34 },
  ]),
];

export function paintReunion(context: Context, { told, ticks, area }: Telling): void {
  paintScenery(context, { level: 'forest', area, progress: 1, travel: 0, depth: 3, orbAt: { x: 38, y: 22 } });
  paintAcross(context, 'reunion', area, ENDING_KIT.field(), MORNING);
  drawIn('reunion')(context, ENDING_KIT.tree(), MORNING, -TREE_OVERHANG, -TREE_OVERHANG);
  paintGirl(context, SEAT, ticks, told > LINE_TICKS);
  for (const [index, { x, y }] of HEART.entries()) {
    const perch = { x: 110 + 200 * grain(index, 1), y: 128 + 26 * grain(index, 2) };
    const goal = { x: HEART_MIDDLE.x + x, y: HEART_MIDDLE.y + y + Math.sin(ticks / 14 + index) };
    const share = (told - 5 * index) / 150;
    drawCentred(
      context,
      wingsOf(KIT.smallButterfly(), share, ticks + 17 * index),
      flightOf(perch, goal, share),
    );
  }
  const share = (told - 120) / 150;
  drawCentred(context, wingsOf(KIT.butterfly(), share, ticks), flightOf(handOf(SEAT), HEART_MIDDLE, share));
}
