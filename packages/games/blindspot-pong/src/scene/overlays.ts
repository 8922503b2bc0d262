import { SIDES, facing, type Pong, type State } from '@pocket-arcade/core/blindspot-pong';
import type { Context, Surface } from '@pocket-arcade/stage';
import { paintLabel, paintLettering } from '../art/lettering.ts';
import type { Inks } from '../palette.ts';
import { nameOf } from '../wording.ts';
import type { Cheer } from './effects.ts';
import type { Frame } from './frame.ts';

/** They are in the picture and not in elements over it, so that the ball passes in front of them. */
export function paintScores(
  context: Context,
  inks: Inks,
  surface: Surface<Pong>,
  { tall, middle }: Frame,
  state: State,
  cheer: Cheer | null,
): void {
  for (const side of SIDES) {
    const x = middle.x - facing(side) * (tall ? 140 : 216);
    const y = tall ? middle.y + facing(side) * 184 - 18 : 74;
    const name = nameOf(surface.options(), side, surface.t, { tall, owner: surface.owner() });
    paintLettering(context, inks, String(state[side].points), { x, y }, tall ? 6.4 : 8.6);
    paintLabel(context, inks, name, { x, y: y + (tall ? 52 : 66) });
    const gain = tall ? { x: 2 * middle.x - x, y: y + 18 } : { x, y: 384 };
    if (cheer?.side === side) paintLettering(context, inks, `+${cheer.points}`, gain, 9 * cheer.strength);
  }
}
