import { SIDES, facing, rules, type Pong, type State } from '@pocket-arcade/core/blindspot-pong';
import type { Context, Surface } from '@pocket-arcade/stage';
import { MIDDLE } from '../art/court.ts';
import { paintLabel, paintLettering } from '../art/lettering.ts';
import type { Inks } from '../palette.ts';
import { nameOf, rallyNote } from '../wording.ts';
import type { Cheer } from './effects.ts';

const FROM_MIDDLE = 216;
const SCORE_Y = 74;
const SCORE_SCALE = 8.6;
const GAIN_Y = 384;
const GAIN_SCALE = 10;
const NAME_Y = 140;
const RALLY_Y = 438;

/** They are in the picture and not in elements over it, so that the ball passes in front of them. */
export function paintScores(
  context: Context,
  inks: Inks,
  surface: Surface<Pong>,
  state: State,
  cheer: Cheer | null,
): void {
  for (const side of SIDES) {
    const x = MIDDLE.x - facing(side) * FROM_MIDDLE;
    paintLettering(context, inks, String(state[side].points), { x, y: SCORE_Y }, SCORE_SCALE);
    paintLabel(context, inks, nameOf(surface.options(), side, surface.t), { x, y: NAME_Y });
    if (cheer?.side === side)
      paintLettering(context, inks, `+${cheer.points}`, { x, y: GAIN_Y }, GAIN_SCALE * cheer.strength);
  }
}

/** A demo has its Play button in this place. */
export function paintRallyNote(context: Context, surface: Surface<Pong>, state: State): void {
  const note = rallyNote(rules.snapshot(state), state.options, surface.t);
  if (note && surface.phase() !== 'ready')
    paintLabel(context, surface.theme, note, { x: MIDDLE.x, y: RALLY_Y });
}
