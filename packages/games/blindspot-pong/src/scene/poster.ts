import { clamp, fold, lerp } from '@pocket-arcade/core';
import { COURT, facing, type Player, type Side, type State } from '@pocket-arcade/core/blindspot-pong';
import type { Context } from '@pocket-arcade/stage';
import { FAR, MIDDLE } from '../art/court.ts';
import { paintLettering } from '../art/lettering.ts';
import { fill } from '../art/strokes.ts';
import type { Inks } from '../palette.ts';
import type { Frame } from './frame.ts';

/** The title's middle word fills the band. */
const BAND_WIDTH = 232;
const WORDS = [
  ['BLIND', 124],
  ['SPOT', 360],
  ['PONG', 596],
] as const;
const MASTHEAD_HEIGHT = 107;
/** As high as the menu reaches on a phone. */
const MENU_TOP = 336;

/** The rally behind the start screen, in which a ball roams in and out of the band. */
export function posterState(state: State, ticks: number): State {
  const x = fold(190 - ticks * 3.6, 46, COURT.width - 46);
  const y = fold(296 + ticks * 1.9, MASTHEAD_HEIGHT + 30, MENU_TOP);
  function player(side: Side): Player {
    const nearness = clamp(0.5 + (facing(side) * (MIDDLE.x - x)) / 560, 0, 1);
    return { ...state[side], y: lerp(MIDDLE.y, y, nearness ** 2) };
  }
  return {
    ...state,
    ball: { ...state.ball, x, y },
    band: { x: MIDDLE.x, width: BAND_WIDTH, on: true },
    left: player('left'),
    right: player('right'),
    rally: 8,
    serveTicks: 0,
  };
}

export function paintMasthead(
  context: Context,
  inks: Inks,
  { tall, visible }: Frame,
  withTitle: boolean,
): void {
  if (!tall) fill(context, new Path2D(`M${-FAR} 0H${FAR}V${MASTHEAD_HEIGHT}H${-FAR}`), inks.background);
  if (!withTitle) return;
  if (tall) {
    paintLettering(context, inks, 'BLINDSPOT', { x: MIDDLE.x, y: visible.y + 54 }, 7.4);
    paintLettering(context, inks, 'PONG', { x: MIDDLE.x, y: visible.y + 142 }, 7.4);
  } else for (const [word, x] of WORDS) paintLettering(context, inks, word, { x, y: 58 }, 7);
}
