import { clamp, lerp, type Point } from '@pocket-arcade/core';
import { LINE_TICKS, type Story } from '@pocket-arcade/core/butterfly-run';
import { drawSprite, grain, type Context } from '@pocket-arcade/stage';
import { FINGERTIP, SEAT } from './art/portrait.ts';
import { KIT, flapOf, frameOf } from './kit.ts';
import { ACTORS, BEDROOM, DAWN, MORNING, SMALL_HOURS } from './palette.ts';
import { paintScenery } from './scenery.ts';

export interface Telling {
  /** How much of the scene has been told, in ticks. It leaps when a line is skipped. */
  told: number;
  /** For what moves all the time. */
  ticks: number;
}

const SEATS: Record<Story, Point> = {
  bedroom: { x: 130, y: 126 },
  dawn: { x: 104, y: 132 },
  reunion: { x: 62, y: 142 },
};
/** Puts a valley where the sun comes up. */
const VALLEY_TRAVEL = 4600;
/** The family gathers into a heart. The first place, at its point, is kept for the one who was lost. */
const HEART: readonly Point[] = [
  { x: 0, y: 40 },
  { x: 0, y: -20 },
  ...[-1, 1].flatMap((side) => [
    { x: 16 * side, y: 27 },
    { x: 31 * side, y: 13 },
    { x: 43 * side, y: -3 },
    { x: 45 * side, y: -20 },
    { x: 32 * side, y: -33 },
    { x: 14 * side, y: -32 },
  ]),
];

function paintGirl(context: Context, story: Story, ticks: number, isGlad: boolean): Point {
  const [left, top] = [SEATS[story].x - SEAT.x, SEATS[story].y - SEAT.y];
  const frames = KIT.portrait()[isGlad || ticks % 170 > 162 ? 'smiling' : 'open'];
  drawSprite(context, frameOf(frames, ticks / 22), ACTORS, left, top);
  return { x: left + FINGERTIP.x, y: top + FINGERTIP.y - 5 };
}

/** A butterfly that is `share` of the way through a flight. At rest it only fans its wings. */
function paintFlight(context: Context, from: Point, to: Point, share: number, ticks: number): void {
  const flown = clamp(share, 0, 1);
  const eased = flown * flown * (3 - 2 * flown);
  const flutter = Math.sin(Math.PI * flown);
  const x = lerp(from.x, to.x, eased) + 9 * flutter * Math.sin(flown * 11);
  const y = lerp(from.y, to.y, eased) + 10 * flutter * Math.cos(flown * 15);
  const isPerched = flown === 0 || flown === 1;
  paintButterfly(context, { x, y }, isPerched ? Number(ticks % 70 > 45) : ticks / 4);
}

function paintButterfly(context: Context, { x, y }: Point, flaps: number): void {
  const sprite = flapOf(KIT.butterfly(), flaps);
  drawSprite(context, sprite, ACTORS, x - sprite.width / 2, y - sprite.height / 2);
}

function paintBedroom(context: Context, { told, ticks }: Telling): void {
  context.translate(-52, -3);
  paintScenery(context, { level: 'city', progress: 0, travel: 0, depth: 3 });
  context.translate(52, 3);
  drawSprite(context, KIT.bedroom(), BEDROOM, 0, 0);
  const hand = paintGirl(context, 'bedroom', ticks, told > 1.6 * LINE_TICKS && told < 2 * LINE_TICKS);
  paintFlight(context, { x: 250, y: 62 }, hand, (told + 20) / LINE_TICKS, ticks);
}

function paintDawn(context: Context, { told, ticks }: Telling): void {
  paintScenery(context, {
    level: 'forest',
    progress: Math.min(told / LINE_TICKS / 8, 0.25),
    travel: VALLEY_TRAVEL,
    depth: 3,
  });
  drawSprite(context, KIT.lastHouses(), SMALL_HOURS, 0, 0);
  drawSprite(context, KIT.cityWall(), DAWN, 0, 0);
  const hand = paintGirl(context, 'dawn', ticks, told > 1.5 * LINE_TICKS);
  paintFlight(context, hand, { x: 186, y: 135 }, told / 170 - 0.7, ticks);
}

function paintReunion(context: Context, { told, ticks }: Telling): void {
  paintScenery(context, { level: 'forest', progress: 1, travel: 0, depth: 3 });
  drawSprite(context, KIT.flowerField(), MORNING, 0, 0);
  const hand = paintGirl(context, 'reunion', ticks, told > LINE_TICKS);
  for (const [index, { x, y }] of HEART.entries()) {
    const place = { x: 146 + x, y: 54 + y + 1.5 * Math.sin(ticks / 14 + index) };
    const perch = index === 0 ? hand : { x: 110 + 200 * grain(index, 1), y: 128 + 26 * grain(index, 2) };
    const share = (told - (index === 0 ? 120 : 7 * index)) / 150;
    if (share < 1) paintFlight(context, perch, place, share, ticks + 5 * index);
    else paintButterfly(context, place, ticks / 6 + index);
  }
}

export const STORIES: Record<Story, (context: Context, telling: Telling) => void> = {
  bedroom: paintBedroom,
  dawn: paintDawn,
  reunion: paintReunion,
};
