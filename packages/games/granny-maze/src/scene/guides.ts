// What shows a player where to go. It is all painted in the maze's own pixels.
import { DIRECTIONS, STEPS, distance, type Point, type Size } from '@pocket-arcade/core';
import { CELL_PIXELS, hedgesOf, placeOf, type Round, type Side } from '@pocket-arcade/core/granny-maze';
import type { Context } from '@pocket-arcade/stage';
import { along, paintArrow } from '../art/marks.ts';
import { CRAFT } from '../palette.ts';
import type { Moment } from './cast.ts';
import { hopAt } from './motion.ts';

/** In a shared picture, anything nearer than this needs no guide, and a guide floats this far out. */
const SIGHT_PIXELS = 80;
const ORBIT_PIXELS = 52;
/** In a player's own picture, guides keep this far from its edge, and this far from each other. */
const INSET_PIXELS = 27;
const APART_PIXELS = 40;

export interface Guide extends Point {
  sign: 'bear' | 'crown' | 'granny';
  way: Point;
}

export function middleOf({ x, y }: Point): Point {
  return { x: x + CELL_PIXELS / 2, y: y + CELL_PIXELS / 2 };
}

/**
 * Granny's face shows Kitty the way to her, and a crown shows the Bear where he last saw Kitty. A Kitty who
 * has the whole picture to himself is also shown where the Bear is, while he is out of it.
 */
export function guidesOf(
  { round, winner, places, ticks, still }: Moment,
  side: Side,
  ownView: Size | null,
): Guide[] {
  const from = places[side];
  const seen = round.bear.mind.rival;
  const goals: [Guide['sign'], Point | false | null][] = [
    ['granny', side === 'kitty' && placeOf(round.garden.granny)],
    ['bear', side === 'kitty' && ownView && places.bear],
    ['crown', side === 'bear' && seen && placeOf(seen.cell)],
  ];
  const guides: Guide[] = [];
  for (const [sign, to] of goals) {
    if (winner || !to) continue;
    const span = distance(from, to) || 1;
    const way = { x: (to.x - from.x) / span, y: (to.y - from.y) / span };
    const toEdge = ({ width, height }: Size, inset: number): number =>
      Math.min((width / 2 - inset) / Math.abs(way.x), (height / 2 - inset) / Math.abs(way.y));
    if (span < (ownView && sign !== 'crown' ? toEdge(ownView, 0) : SIGHT_PIXELS)) continue;
    const out = ownView ? Math.min(span, toEdge(ownView, INSET_PIXELS)) : ORBIT_PIXELS;
    const place = along(middleOf(from), way, out - (still ? 0 : hopAt(ticks / 2) / 2));
    const [other] = guides;
    const isCrowded = other && distance(other, place) < APART_PIXELS;
    // The second slides round the first, towards the middle of the picture.
    const turn = other && way.x * other.way.y > way.y * other.way.x ? -1 : 1;
    const aside = { x: -0.9 * turn * way.y - 0.45 * way.x, y: 0.9 * turn * way.x - 0.45 * way.y };
    guides.push({
      sign,
      way,
      ...(isCrowded ? along(place, aside, APART_PIXELS - distance(other, place)) : place),
    });
  }
  return guides;
}

/** The ways that are open to a player who has yet to set off. */
export function openWays(round: Round, side: Side): Point[] {
  const [x, y] = round.garden[side];
  const isHedge = hedgesOf(round.garden);
  return DIRECTIONS.map((direction) => STEPS[direction]).filter((way) => !isHedge(x + way.x, y + way.y));
}

export function paintWays(context: Context, { round, places, ticks, still }: Moment, side: Side): void {
  for (const way of openWays(round, side)) {
    const tip = along(middleOf(places[side]), way, (way.y < 0 ? 34 : 25) + (still ? 0 : hopAt(ticks / 2)));
    paintArrow(context, along(tip, way, 2), way, 8, CRAFT.outline);
    paintArrow(context, tip, way, 5, CRAFT.linen);
  }
}
