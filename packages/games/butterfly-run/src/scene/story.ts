import { clamp, lerp, type Point, type Rectangle } from '@pocket-arcade/core';
import { LINE_TICKS } from '@pocket-arcade/core/butterfly-run';
import { drawSprite, isBlinking, type Context, type Sprite } from '@pocket-arcade/stage';
import { WINGS } from '../art/bedroom.ts';
import { SCENE, ZENITH } from '../art/frame.ts';
import { FINGERTIP, SEAT } from '../art/portrait.ts';
import { paintAcross, spread } from './camera.ts';
import { KIT, fanOf, frameOf } from './kit.ts';
import { drawCentred, type Lamp } from './lamp.ts';
import { ACTORS, BEDROOM, BEDROOM_LAMPLIT, DAWN, LAMPLIT, SMALL_HOURS } from '../palette.ts';
import { paintScenery } from './scenery.ts';

export interface Telling {
  /** How much of the scene has been told, in ticks. It leaps when a line is skipped. */
  told: number;
  /** For what moves all the time. */
  ticks: number;
  lamp: Lamp;
  /** All that is in view. */
  area: Rectangle;
}

const SEATS: Record<'bedroom' | 'dawn', Point> = {
  bedroom: { x: 130, y: 126 },
  dawn: { x: 104, y: 132 },
};
/** Puts a valley where the sun comes up. */
const VALLEY_TRAVEL = 4600;
const FIRST_FLOWER = { x: 186, y: 130 } as const;

/** Where a butterfly perches on her finger. */
export function handOf({ x, y }: Point): Point {
  return { x: x - SEAT.x + FINGERTIP.x + 1, y: y - SEAT.y + FINGERTIP.y - 9 };
}

export function paintGirl(context: Context, seat: Point, ticks: number, isGlad: boolean): void {
  const frames = KIT.portrait()[isGlad || isBlinking(ticks) ? 'smiling' : 'open'];
  drawSprite(context, frameOf(frames, ticks / 22), ACTORS, seat.x - SEAT.x, seat.y - SEAT.y);
}

/** Where a butterfly is, when it is `share` of the way through a flight. */
export function flightOf(from: Point, to: Point, share: number): Point {
  const flown = clamp(share, 0, 1);
  const eased = flown * flown * (3 - 2 * flown);
  const flutter = Math.sin(Math.PI * flown);
  return {
    x: lerp(from.x, to.x, eased) + 9 * flutter * Math.sin(flown * 11),
    y: lerp(from.y, to.y, eased) + 10 * flutter * Math.cos(flown * 15),
  };
}

export function wingsOf(frames: readonly Sprite[], share: number, ticks: number): Sprite {
  return share > 0 && share < 1 ? frameOf(frames, ticks / 3) : fanOf(frames, ticks);
}

export function paintBedroom(context: Context, { told, ticks, lamp, area }: Telling): void {
  const share = (told + 20) / LINE_TICKS;
  const place = flightOf({ x: 250, y: 62 }, handOf(SEATS.bedroom), share);
  context.translate(100, -24);
  paintScenery(context, {
    level: 'city',
    area: { x: 0, y: 0, ...SCENE },
    progress: 0,
    travel: 1440,
    depth: 3,
    orbAt: { x: 112, y: 27 },
  });
  context.translate(-100, 24);
  const walls = KIT.walls();
  spread({ ...area, x: area.x + WINGS }, walls.width, (x, mirrored) =>
    drawSprite(context, walls, BEDROOM, x - WINGS, ZENITH, mirrored),
  );
  drawSprite(context, KIT.bedroom(), BEDROOM, 0, 0);
  lamp(context, place, 1, (pool) => drawSprite(pool, KIT.bedroom(), BEDROOM_LAMPLIT, 0, 0));
  drawCentred(context, KIT.halo(), place);
  paintGirl(context, SEATS.bedroom, ticks, told > 1.6 * LINE_TICKS && told < 2 * LINE_TICKS);
  drawCentred(context, wingsOf(KIT.butterfly(), share, ticks), place);
}

export function paintDawn(context: Context, { told, ticks, lamp, area }: Telling): void {
  const share = told / 170 - 0.7;
  const place = flightOf(handOf(SEATS.dawn), FIRST_FLOWER, share);
  const progress = Math.min(told / LINE_TICKS / 8, 0.25);
  paintScenery(context, { level: 'forest', area, progress, travel: VALLEY_TRAVEL, depth: 3 });
  const houses = KIT.lastHouses();
  drawSprite(context, houses, SMALL_HOURS, 0, 0);
  drawSprite(context, houses, SMALL_HOURS, -houses.width, 0, true);
  paintAcross(context, area, KIT.cityWall(), DAWN);
  lamp(context, place, 0.7, (pool) => drawSprite(pool, KIT.cityWall(), LAMPLIT, 0, 0));
  drawCentred(context, KIT.halo(), place);
  paintGirl(context, SEATS.dawn, ticks, told > 1.5 * LINE_TICKS);
  drawCentred(context, wingsOf(KIT.butterfly(), share, ticks), place);
}
