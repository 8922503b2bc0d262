import type { Point } from '@pocket-arcade/core';
import { LINE_TICKS } from '@pocket-arcade/core/butterfly-run';
import { once, onceInSteps, type Context } from '@pocket-arcade/stage';
import { makeCityWall, makeLastHouses } from '../art/outdoors.ts';
import { DAWN, LAMPLIT, SMALL_HOURS } from '../palette.ts';
import { paintAcross } from './camera.ts';
import { KIT } from './kit.ts';
import { drawCentred } from './lamp.ts';
import { paintScenery } from './scenery.ts';
import { drawIn } from './sets.ts';
import { flightOf, handOf, paintGirl, wingsOf, type Telling } from './story.ts';

const SEAT: Point = { x: 104, y: 132 };
/** Puts a valley where the sun comes up. */
const VALLEY_TRAVEL = 4600;
const FIRST_FLOWER = { x: 186, y: 130 } as const;

const lastHouses = once(makeLastHouses);
const cityWall = onceInSteps(makeCityWall);

export function paintDawn(context: Context, { told, ticks, lamp, area }: Telling): void {
  const share = told / 170 - 0.7;
  const place = flightOf(handOf(SEAT), FIRST_FLOWER, share);
  const progress = Math.min(told / LINE_TICKS / 8, 0.25);
  paintScenery(context, { level: 'forest', area, progress, travel: VALLEY_TRAVEL, depth: 3 });
  const draw = drawIn('dawn');
  const houses = lastHouses();
  draw(context, houses, SMALL_HOURS, 0, 0);
  draw(context, houses, SMALL_HOURS, -houses.width, 0, true);
  paintAcross(context, 'dawn', area, cityWall(), DAWN);
  lamp(context, place, 0.7, (pool) => draw(pool, cityWall(), LAMPLIT, 0, 0));
  drawCentred(context, KIT.halo(), place);
  paintGirl(context, SEAT, ticks, told > 1.5 * LINE_TICKS);
  drawCentred(context, wingsOf(KIT.butterfly(), share, ticks), place);
}
