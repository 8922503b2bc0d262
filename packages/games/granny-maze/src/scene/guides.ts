// What shows a player where to go. It is all painted in the maze's own pixels.
import { DIRECTIONS, STEPS, distance, type Point, type Size } from '@pocket-arcade/core';
import { CELL_PIXELS, hedgesOf, placeOf, type Round, type Side } from '@pocket-arcade/core/granny-maze';
import type { Context } from '@pocket-arcade/stage';
import { along, paintArrow, paintLocket } from '../art/marks.ts';
import { paintSign } from '../art/signs.ts';
import { CRAFT, SIDE_COLOURS } from '../palette.ts';
import type { Moment } from './cast.ts';
import { hopAt } from './motion.ts';

/** Anything nearer than this is in sight, and needs no guide. */
const SIGHT_PIXELS = 80;
/** How far from the player each guide floats, and the colour of its locket. */
const LOCKETS: Record<Guide['sign'], { pixels: number; colour: string }> = {
  bear: { pixels: 62, colour: SIDE_COLOURS.bear },
  crown: { pixels: 38, colour: SIDE_COLOURS.kitty },
  greatHeart: { pixels: 38, colour: CRAFT.linen },
};

export interface Guide extends Point {
  sign: 'bear' | 'crown' | 'greatHeart';
  way: Point;
}

export function middleOf({ x, y }: Point): Point {
  return { x: x + CELL_PIXELS / 2, y: y + CELL_PIXELS / 2 };
}

/**
 * A heart shows Kitty the way to Granny, and a crown shows the Bear where he last saw Kitty. A Kitty who
 * has the whole picture to himself is also shown where the Bear is, while he is out of it.
 */
export function guidesOf(
  { round, winner, places, ticks, still }: Moment,
  side: Side,
  ownView: Size | null,
): Guide[] {
  const from = places[side];
  const seen = round.bear.mind.rival;
  const isOutside = ({ width, height }: Size): boolean =>
    Math.abs(places.bear.x - from.x) > width / 2 || Math.abs(places.bear.y - from.y) > height / 2;
  const goals: [Guide['sign'], Point | false | null][] = [
    ['bear', side === 'kitty' && ownView && isOutside(ownView) && places.bear],
    ['greatHeart', side === 'kitty' && placeOf(round.garden.granny)],
    ['crown', side === 'bear' && seen && placeOf(seen.cell)],
  ];
  return goals.flatMap(([sign, to]) => {
    if (winner || !to || distance(from, to) < SIGHT_PIXELS) return [];
    const span = distance(from, to);
    const way = { x: (to.x - from.x) / span, y: (to.y - from.y) / span };
    const nudge = still ? 0 : hopAt(ticks / 2) / 2;
    return { sign, way, ...along(middleOf(from), way, LOCKETS[sign].pixels + nudge) };
  });
}

export function paintGuide(context: Context, guide: Guide): void {
  paintLocket(context, guide, guide.way, LOCKETS[guide.sign].colour);
  paintSign(context, guide.sign, guide);
}

/** The ways that are open to a player who has yet to set off. */
export function openWays(round: Round, side: Side): Point[] {
  const [x, y] = round.garden[side];
  const isHedge = hedgesOf(round.garden);
  return DIRECTIONS.map((direction) => STEPS[direction]).filter((way) => !isHedge(x + way.x, y + way.y));
}

export function paintWays(context: Context, { round, places, ticks, still }: Moment, side: Side): void {
  for (const way of openWays(round, side)) {
    const tip = along(middleOf(places[side]), way, (way.y < 0 ? 27 : 21) + (still ? 0 : hopAt(ticks / 2)));
    paintArrow(context, along(tip, way, 2), way, 8, CRAFT.outline);
    paintArrow(context, tip, way, 5, CRAFT.linen);
  }
}
