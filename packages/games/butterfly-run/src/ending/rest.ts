import type { Point } from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/core/butterfly-run';
import { drawSprite, type Context } from '@pocket-arcade/stage';
import { SEAT } from '../art/portrait.ts';
import { ACTORS, MORNING } from '../palette.ts';
import { KIT, fanOf, frameOf } from '../scene/kit.ts';
import { drawCentred } from '../scene/lamp.ts';
import { paintLitScenery, paintScenery } from '../scene/scenery.ts';
import { handOf, type Telling } from '../scene/story.ts';
import { ENDING_KIT } from './kit.ts';

const BENCH: Point = { x: 58, y: 152 };
const DREAM: Point = { x: 84, y: 8 };
/** Where in each level there is a quiet place for a bench. */
const RESTING_TRAVEL: Record<Level, number> = { city: 660, forest: 150 };
const DREAMED_OF: readonly Point[] = [
  { x: 34, y: 36 },
  { x: 60, y: 24 },
  { x: 78, y: 44 },
];

/** She has dozed off on a bench, and dreams of the flowers, while the butterfly keeps watch. */
export function paintRest(context: Context, level: Level, { ticks, lamp, area }: Telling): void {
  const outlook = { level, area, progress: 0, travel: RESTING_TRAVEL[level], orbAt: { x: 18, y: 8 } };
  const hand = handOf(BENCH);
  paintScenery(context, outlook);
  lamp(context, { x: hand.x - 14, y: hand.y + 30 }, 1, (pool) => paintLitScenery(pool, outlook));
  drawSprite(context, ENDING_KIT.dream(), MORNING, DREAM.x, DREAM.y);
  for (const [index, { x, y }] of DREAMED_OF.entries()) {
    const place = {
      x: DREAM.x + x + 3 * Math.sin(ticks / 30 + index),
      y: DREAM.y + y + 2 * Math.sin(ticks / 17 + 2 * index),
    };
    drawCentred(context, frameOf(KIT.smallButterfly(), ticks / 6 + index), place);
  }
  drawSprite(context, ENDING_KIT.bench(), ACTORS, BENCH.x - 40, BENCH.y - 25);
  drawCentred(context, KIT.halo(), hand);
  drawSprite(context, frameOf(ENDING_KIT.sleeper(), ticks / 40), ACTORS, BENCH.x - SEAT.x, BENCH.y - SEAT.y);
  drawCentred(context, fanOf(KIT.butterfly(), ticks), hand);
}
