// What shows a player where to go. It is all painted in the maze's own pixels.
import { DIRECTIONS, STEPS, distance, type Point, type Size } from '@pocket-arcade/core';
import { CELL_PIXELS, hedgesOf, placeOf, type Round, type Side } from '@pocket-arcade/core/granny-maze';
import type { Context } from '@pocket-arcade/stage';
import { along, paintArrow, paintPointer } from '../art/marks.ts';
import { paintSign } from '../art/signs.ts';
import { CRAFT, DANGER, SIDE_COLOURS } from '../palette.ts';
import type { Moment } from './cast.ts';
import { hopAt } from './motion.ts';

/** In a shared picture, anything nearer than this needs no guide, and a guide floats this far out. */
const SIGHT_PIXELS = 80;
const ORBIT_PIXELS = 44;
/** In a player's own picture, guides keep this far from its edge, and from each other. */
const INSET_PIXELS = 21;
const COLOURS: Record<Guide['sign'], string> = {
  granny: CRAFT.gilt,
  bear: DANGER,
  crown: SIDE_COLOURS.kitty,
};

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
    const overlap = Math.max(0, ...guides.map((other) => INSET_PIXELS - distance(other, place)));
    guides.push({ sign, way, ...along(place, way, -overlap) });
  }
  return guides;
}

export function paintGuide(context: Context, guide: Guide): void {
  paintPointer(context, guide, guide.way, COLOURS[guide.sign]);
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
