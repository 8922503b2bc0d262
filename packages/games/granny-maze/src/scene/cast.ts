import { distance, lerp, type Point } from '@pocket-arcade/core';
import { CELL_PIXELS, SIDES, placeOf, type Round, type Side } from '@pocket-arcade/core/granny-maze';
import type { Context } from '@pocket-arcade/stage';
import { grannyFrameAt, paintGranny, paintRunner, type Pose } from '../art/figures.ts';
import { paintSign, type Sign } from '../art/signs.ts';
import { hopAt, restingMood, strideAt } from './motion.ts';

/** Two who have met stand this far apart, so that both can be seen. */
const EMBRACE_PIXELS = 25;
/** In the maze the figures are larger than in the editor and on the sampler. */
const SCALE = 4 / 3;

/** One frame of a round. */
export interface Moment {
  round: Round;
  /** Who has just won the round. */
  winner: Side | null;
  places: Record<Side, Point>;
  ticks: number;
  still: boolean;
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
    paintSign(context, sign, { x: x + CELL_PIXELS + age / 8, y: y - 14 - age / 3.5 });
  }
}

/** Paints the three, the nearest last. */
export function paintCast(context: Context, moment: Moment): void {
  const { round, winner, ticks, still } = moment;
  const places = { ...moment.places, kitty: kittyPlace(moment), granny: placeOf(round.garden.granny) };
  for (const figure of (['granny', ...SIDES] as const).toSorted((a, b) => places[a].y - places[b].y)) {
    if (figure === 'granny')
      paintGranny(context, places.granny, winner === 'kitty' ? 'glad' : grannyFrameAt(ticks), SCALE);
    else
      paintRunner(
        context,
        figure,
        places[figure],
        poseOf(moment, figure),
        winner === figure && !still ? hopAt(ticks) : 0,
        SCALE,
      );
  }
  if (winner) return;
  if (round.sleepTicks > 0) paintRising(context, 'snore', places.bear, still ? 0 : ticks);
  if (round.drowsyTicks > 0) paintRising(context, 'note', places.granny, still ? 0 : ticks);
}
