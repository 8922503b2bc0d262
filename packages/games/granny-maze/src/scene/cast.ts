import { distance, lerp, type Point } from '@pocket-arcade/core';
import {
  CELL_PIXELS,
  LIGHT_CELLS,
  SIDES,
  placeOf,
  type Options,
  type Round,
  type Side,
} from '@pocket-arcade/core/granny-maze';
import type { Context } from '@pocket-arcade/stage';
import { grannyFrameAt, paintGranny, paintRunner, type Pose } from '../art/figures.ts';
import { paintSign, type Sign } from '../art/signs.ts';
import { hopAt, restingMood, strideAt } from './motion.ts';

const HALF_CELL = CELL_PIXELS / 2;
/** How far from a player the sign that points to the goal floats. */
const COMPASS_PIXELS = 32;
/** Two who have met stand this far apart, so that both can be seen. */
const EMBRACE_PIXELS = 20;

/** One frame of a round. */
export interface Moment {
  round: Round;
  computer: Options['computer'];
  /** Who has just won the round. */
  winner: Side | null;
  places: Record<Side, Point>;
  ticks: number;
  still: boolean;
}

/** Whether a side is that of the one person who plays against the computer. */
export function isAlone(computer: Options['computer'], side: Side): boolean {
  return computer !== 'none' && computer !== side;
}

function poseOf({ round, winner, ticks }: Moment, side: Side): Pose {
  const { heading, moving } = round[side];
  if (winner) return { heading: 'down', mood: winner === side ? 'glad' : 'hurt', stride: 0 };
  if (side === 'bear' && round.sleepTicks > 0) return { heading: 'down', mood: 'shut', stride: 0 };
  return { heading, mood: restingMood(ticks, side), stride: moving ? strideAt(ticks) : 0 };
}

/** Once Kitty has met someone, he steps back a little the way that he came. */
function kittyPlace({ round, winner, places }: Moment): Point {
  const { x, y } = places.kitty;
  const other = winner === 'bear' ? places.bear : placeOf(round.garden.granny);
  const span = distance(places.kitty, other);
  if (!winner || span === 0) return places.kitty;
  const stretch = lerp(span, EMBRACE_PIXELS, Math.min(1, round.ticks / 10)) / span;
  return { x: lerp(other.x, x, stretch), y: lerp(other.y, y, stretch) };
}

function paintRising(context: Context, sign: Sign, { x, y }: Point, ticks: number): void {
  for (const lag of [0, 30]) {
    const age = (ticks + lag) % 60;
    paintSign(context, sign, { x: x + CELL_PIXELS + age / 8, y: y - 8 - age / 3.5 });
  }
}

/** Paints the three, the nearest last. */
export function paintCast(context: Context, moment: Moment): void {
  const { round, computer, winner, ticks, still } = moment;
  const places = { ...moment.places, kitty: kittyPlace(moment), granny: placeOf(round.garden.granny) };
  for (const figure of (['granny', ...SIDES] as const).toSorted((a, b) => places[a].y - places[b].y)) {
    if (figure === 'granny')
      paintGranny(context, places.granny, winner === 'kitty' ? 'glad' : grannyFrameAt(ticks));
    else
      paintRunner(
        context,
        figure,
        places[figure],
        poseOf(moment, figure),
        winner === figure && !still ? hopAt(ticks) : 0,
      );
  }
  if (winner) return;
  const person = SIDES.find((side) => isAlone(computer, side));
  if (person && round.stage === 'opening') {
    const { x, y } = places[person];
    paintSign(context, 'arrow', { x: x + HALF_CELL, y: y - 17 - (still ? 0 : hopAt(ticks / 2)) });
  }
  if (round.sleepTicks > 0) paintRising(context, 'snore', places.bear, still ? 0 : ticks);
  if (round.drowsyTicks > 0) paintRising(context, 'note', places.granny, still ? 0 : ticks);
}

function paintPointer(context: Context, sign: Sign, from: Point, to: Point): void {
  const span = distance(from, to);
  if (span < LIGHT_CELLS.kitty * CELL_PIXELS) return;
  const along = (pixels: number): Point => ({
    x: from.x + HALF_CELL + ((to.x - from.x) * pixels) / span,
    y: from.y + 3 + ((to.y - from.y) * pixels) / span,
  });
  paintSign(context, sign, along(COMPASS_PIXELS));
  paintSign(context, 'pip', along(COMPASS_PIXELS + 9));
  paintSign(context, 'dot', along(COMPASS_PIXELS + 14));
}

/** A heart shows Kitty the way to Granny, and a crown shows the Bear where he last saw Kitty. */
export function paintCompass(
  context: Context,
  { round, computer, winner, places }: Moment,
  side: Side,
): void {
  const { rival } = round.bear.mind;
  if (winner || side === computer) return;
  if (side === 'kitty') paintPointer(context, 'heart', places.kitty, placeOf(round.garden.granny));
  else if (rival) paintPointer(context, 'crown', places.bear, placeOf(rival.cell));
}
