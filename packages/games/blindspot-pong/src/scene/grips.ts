// Whatever lies behind a goal is a place for a thumb.
import { SIDES, facing, type State } from '@pocket-arcade/core/blindspot-pong';
import type { Context } from '@pocket-arcade/stage';
import { FAR, MIDDLE } from '../art/court.ts';
import { ORIGIN, circle, fill, stroke } from '../art/strokes.ts';
import type { Inks } from '../palette.ts';
import { facingFrom, within, type Frame } from './frame.ts';

const RIDGE_GAP = 18;
const RIDGES_REACH = 440;
const DEEPEST = 110;
const KNOB = { least: 20, most: 40 } as const;

/** How far behind a goal the thumb rests. */
export function thumbDepth(behind: number): number {
  return Math.min(behind / 2, DEEPEST);
}

/** The middle of a thumbprint, which slides along the y axis. */
export function paintKnob(context: Context, { ink, background }: Inks, radius: number): void {
  fill(context, circle(ORIGIN, radius + 7), background);
  for (const share of [1, 0.66, 0.32]) stroke(context, circle(ORIGIN, share * radius), ink, radius / 5.5);
  stroke(context, new Path2D(`M-11 ${radius + 16}l11 11l11-11M-11 ${-radius - 16}l11-11l11 11`), ink, 7);
}

function paintRidges(context: Context, { ink }: Inks): void {
  context.globalAlpha = 0.2;
  for (let ridge = RIDGE_GAP; ridge < RIDGES_REACH; ridge += RIDGE_GAP)
    stroke(context, circle(ORIGIN, ridge), ink, 7 - ridge / 70);
  context.globalAlpha = 1;
}

export function paintGrips(context: Context, inks: Inks, frame: Frame, state: State): void {
  for (const side of SIDES) {
    const goal = MIDDLE.x * (1 - facing(side));
    const depth = thumbDepth(frame.behind[side]);
    const radius = Math.min(0.6 * depth, KNOB.most);
    const isPersons = side === 'left' || state.options.opponent === 'human';
    if (depth < 1) continue;
    within(context, frame, [[goal, -facing(side) * FAR]], () =>
      facingFrom(context, frame, side, { x: goal, y: state[side].y }, () => {
        context.translate(-depth, 0);
        paintRidges(context, inks);
        if (isPersons && radius >= KNOB.least) paintKnob(context, inks, radius);
      }),
    );
  }
}
