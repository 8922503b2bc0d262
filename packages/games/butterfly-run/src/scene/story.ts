import { clamp, lerp, type Point } from '@pocket-arcade/core';
import { LINE_TICKS, type Story } from '@pocket-arcade/core/butterfly-run';
import { drawSprite, grain, isBlinking, type Context, type Sprite } from '@pocket-arcade/stage';
import { FINGERTIP, SEAT } from '../art/portrait.ts';
import { KIT, fanOf, frameOf } from './kit.ts';
import { drawCentred, type Lamp } from './lamp.ts';
import { ACTORS, BEDROOM, BEDROOM_LAMPLIT, DAWN, LAMPLIT, MORNING, SMALL_HOURS } from '../palette.ts';
import { paintScenery } from './scenery.ts';

export interface Telling {
  /** How much of the scene has been told, in ticks. It leaps when a line is skipped. */
  told: number;
  /** For what moves all the time. */
  ticks: number;
  lamp: Lamp;
}

const SEATS: Record<Story, Point> = {
  bedroom: { x: 130, y: 126 },
  dawn: { x: 104, y: 132 },
  reunion: { x: 62, y: 136 },
};
/** Puts a valley where the sun comes up. */
const VALLEY_TRAVEL = 4600;
const FIRST_FLOWER = { x: 186, y: 130 } as const;
/** The family gathers into a heart, round the one who was lost. */
const HEART_MIDDLE = { x: 150, y: 52 } as const;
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

/** Where a butterfly perches on her finger. */
function handOf(story: Story): Point {
  const { x, y } = SEATS[story];
  return { x: x - SEAT.x + FINGERTIP.x + 1, y: y - SEAT.y + FINGERTIP.y - 9 };
}

function paintGirl(context: Context, story: Story, ticks: number, isGlad: boolean): void {
  const frames = KIT.portrait()[isGlad || isBlinking(ticks) ? 'smiling' : 'open'];
  drawSprite(context, frameOf(frames, ticks / 22), ACTORS, SEATS[story].x - SEAT.x, SEATS[story].y - SEAT.y);
}

/** Where a butterfly is, when it is `share` of the way through a flight. */
function flightOf(from: Point, to: Point, share: number): Point {
  const flown = clamp(share, 0, 1);
  const eased = flown * flown * (3 - 2 * flown);
  const flutter = Math.sin(Math.PI * flown);
  return {
    x: lerp(from.x, to.x, eased) + 9 * flutter * Math.sin(flown * 11),
    y: lerp(from.y, to.y, eased) + 10 * flutter * Math.cos(flown * 15),
  };
}

function wingsOf(frames: readonly Sprite[], share: number, ticks: number): Sprite {
  return share > 0 && share < 1 ? frameOf(frames, ticks / 3) : fanOf(frames, ticks);
}

function paintBedroom(context: Context, { told, ticks, lamp }: Telling): void {
  const share = (told + 20) / LINE_TICKS;
  const place = flightOf({ x: 250, y: 62 }, handOf('bedroom'), share);
  context.translate(100, -24);
  paintScenery(context, { level: 'city', progress: 0, travel: 1440, depth: 3, orbAt: { x: 112, y: 27 } });
  context.translate(-100, 24);
  drawSprite(context, KIT.bedroom(), BEDROOM, 0, 0);
  lamp(context, place, 1, (pool) => drawSprite(pool, KIT.bedroom(), BEDROOM_LAMPLIT, 0, 0));
  drawCentred(context, KIT.halo(), place);
  paintGirl(context, 'bedroom', ticks, told > 1.6 * LINE_TICKS && told < 2 * LINE_TICKS);
  drawCentred(context, wingsOf(KIT.butterfly(), share, ticks), place);
}

function paintDawn(context: Context, { told, ticks, lamp }: Telling): void {
  const share = told / 170 - 0.7;
  const place = flightOf(handOf('dawn'), FIRST_FLOWER, share);
  const progress = Math.min(told / LINE_TICKS / 8, 0.25);
  paintScenery(context, { level: 'forest', progress, travel: VALLEY_TRAVEL, depth: 3 });
  drawSprite(context, KIT.lastHouses(), SMALL_HOURS, 0, 0);
  drawSprite(context, KIT.cityWall(), DAWN, 0, 0);
  lamp(context, place, 0.7, (pool) => drawSprite(pool, KIT.cityWall(), LAMPLIT, 0, 0));
  drawCentred(context, KIT.halo(), place);
  paintGirl(context, 'dawn', ticks, told > 1.5 * LINE_TICKS);
  drawCentred(context, wingsOf(KIT.butterfly(), share, ticks), place);
}

function paintReunion(context: Context, { told, ticks }: Telling): void {
  paintScenery(context, { level: 'forest', progress: 1, travel: 0, depth: 3, orbAt: { x: 38, y: 22 } });
  drawSprite(context, KIT.flowerField(), MORNING, 0, 0);
  paintGirl(context, 'reunion', ticks, told > LINE_TICKS);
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
  drawCentred(
    context,
    wingsOf(KIT.butterfly(), share, ticks),
    flightOf(handOf('reunion'), HEART_MIDDLE, share),
  );
}

export const STORIES: Record<Story, (context: Context, telling: Telling) => void> = {
  bedroom: paintBedroom,
  dawn: paintDawn,
  reunion: paintReunion,
};
