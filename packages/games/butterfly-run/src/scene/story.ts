import { clamp, lerp, type Point, type Rectangle } from '@pocket-arcade/core';
import { LINE_TICKS } from '@pocket-arcade/core/butterfly-run';
import { drawSprite, isBlinking, type Context, type Sprite } from '@pocket-arcade/stage';
import { WINGS } from '../art/bedroom.ts';
import { SCENE, ZENITH } from '../art/frame.ts';
import { FINGERTIP, SEAT } from '../art/portrait.ts';
import { spread } from './camera.ts';
import { KIT, fanOf, frameOf } from './kit.ts';
import { drawCentred, type Lamp } from './lamp.ts';
import { ACTORS, BEDROOM, BEDROOM_LAMPLIT } from '../palette.ts';
import { paintScenery } from './scenery.ts';
import { drawIn } from './sets.ts';

export interface Telling {
  /** How much of the scene has been told, in ticks. It leaps when a line is skipped. */
  told: number;
  /** For what moves all the time. */
  ticks: number;
  lamp: Lamp;
  /** All that is in view. */
  area: Rectangle;
}

const BEDROOM_SEAT: Point = { x: 130, y: 126 };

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
  const place = flightOf({ x: 250, y: 62 }, handOf(BEDROOM_SEAT), share);
  context.translate(100, -24);
  paintScenery(context, {
    level: 'city',
    area: { x: 0, y: 0, ...SCENE },
    progress: 0,
    travel: 1440,
    depth: 3,
    orbAt: { x: 64, y: 27 },
  });
  context.translate(-100, 24);
  const draw = drawIn('bedroom');
  const walls = KIT.walls();
  spread({ ...area, x: area.x + WINGS }, walls.width, (x, mirrored) =>
    draw(context, walls, BEDROOM, x - WINGS, ZENITH, mirrored),
  );
  draw(context, KIT.bedroom(), BEDROOM, 0, 0);
  lamp(context, place, 1, (pool) => draw(pool, KIT.bedroom(), BEDROOM_LAMPLIT, 0, 0));
  drawCentred(context, KIT.halo(), place);
  paintGirl(context, BEDROOM_SEAT, ticks, told > 1.6 * LINE_TICKS && told < 2 * LINE_TICKS);
  drawCentred(context, wingsOf(KIT.butterfly(), share, ticks), place);
}
