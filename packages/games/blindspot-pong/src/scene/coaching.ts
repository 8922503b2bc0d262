// What the court tells a player, next to the thing that it is about.
import { clamp, type Point } from '@pocket-arcade/core';
import {
  BALL,
  COURT,
  SIDES,
  facing,
  rules,
  type PlayedOptions,
  type Pong,
  type Snapshot,
  type State,
} from '@pocket-arcade/core/blindspot-pong';
import type { Context, Surface, Translate } from '@pocket-arcade/stage';
import { MIDDLE } from '../art/court.ts';
import { paintLabel } from '../art/lettering.ts';
import { at, circle, fill, stroke } from '../art/strokes.ts';
import type { Inks } from '../palette.ts';
import type { Text } from '../text.ts';
import { TALL, type Frame } from './frame.ts';
import { thumbDepth } from './grips.ts';
import { messagePlace } from './overlays.ts';

const SHORTEST_NOTED_RALLY = 3;
/** The band is explained until the match has had this many hits. */
const EXPLAINED_HITS = 3;
/** Its fingertip is at the origin. */
const HAND =
  'M-4 4a4 4 0 0 1 8 0v10c1-4 7-4 8 1 2-4 7-3 7 2 3-3 7-1 7 3v9c0 8-4 13-11 13H8c-5 0-8-3-11-7l-9-12c-2-4 3-7 6-3l2 3z';
const CUFF = 'M3 48h21M12 16v7M19 18v6';

/** The length of a rally that is worth mentioning, and what is at stake in it. */
export function rallyNote(
  { rally, stake }: Snapshot,
  { classic }: PlayedOptions,
  t: Translate<Text>,
): string | null {
  if (classic || rally < SHORTEST_NOTED_RALLY) return null;
  return t('rally', { rally }) + (stake > 1 ? ` · ${t('stake', { stake })}` : '');
}

/** A label that is kept between the walls and the goals. */
function paintTag(context: Context, inks: Inks, frame: Frame, text: string, { x, y }: Point): void {
  const [left, width] = frame.tall ? [TALL.x + 30, TALL.width - 60] : [72, COURT.width - 144];
  const half = context.measureText(text.toUpperCase()).width / 2;
  paintLabel(context, inks, text, { x: clamp(x, left + half, left + width - half), y });
}

function paintHands(
  context: Context,
  surface: Surface<Pong>,
  frame: Frame,
  state: State,
  time: number,
): void {
  const { ink, background } = surface.theme;
  const sway = 70 * (surface.reducedMotion ? 1 : Math.sin(time / 22));
  for (const side of state.options.opponent === 'human' ? SIDES : (['left'] as const)) {
    const depth = frame.behind[side];
    const fromGoal = depth > 60 ? -thumbDepth(depth) : 84;
    const place = frame.place({ x: MIDDLE.x - facing(side) * (MIDDLE.x - fromGoal), y: MIDDLE.y + sway });
    at(context, { x: place.x, y: place.y - 12 }, 1.35, () => {
      const hand = new Path2D(HAND);
      stroke(context, hand, background, 7);
      fill(context, hand, ink);
      stroke(context, new Path2D(CUFF), background, 1.5);
    });
  }
}

function paintFreezeTags(context: Context, { theme, t }: Surface<Pong>, frame: Frame, state: State): void {
  const isPair = state.options.opponent === 'human';
  if (state.flake && (isPair || state.flake.vx < 0)) {
    const { x, y } = frame.place(state.flake);
    paintTag(context, theme, frame, t('catchFlake'), { x, y: y - 40 });
  }
  for (const side of SIDES) {
    const { charged, frozenTicks, y } = state[side];
    const place = frame.place({ x: MIDDLE.x - facing(side) * (MIDDLE.x - 92), y });
    if (charged || frozenTicks > 0)
      paintTag(context, theme, frame, t(frozenTicks > 0 ? 'frozen' : 'charged'), place);
  }
}

export function paintCoaching(
  context: Context,
  surface: Surface<Pong>,
  frame: Frame,
  state: State,
  time: number,
): void {
  if (surface.phase() === 'ready') return;
  const { theme, t } = surface;
  const { left, right, serveTicks, rally } = state;
  const showsWork = rally === 0 && Boolean(surface.owner()?.works.length);
  const place = messagePlace(frame);
  const note = rallyNote(rules.snapshot(state), state.options, t);
  if (note) paintLabel(context, theme, note, place);
  else if (left.returns + right.returns < EXPLAINED_HITS && !showsWork)
    paintLabel(context, theme, t('vanishes'), place);

  // A ring closes in on the ball until the first serve.
  if (serveTicks > 0 && left.points + right.points === 0 && !showsWork && !surface.reducedMotion)
    stroke(context, circle(frame.middle, 24 + (46 * serveTicks) / BALL.serveTicks), theme.ink, 3);
  paintFreezeTags(context, surface, frame, state);
  if (surface.pilot() === 'person' && !surface.hasActed() && rally === 0)
    paintHands(context, surface, frame, state, time);
}
