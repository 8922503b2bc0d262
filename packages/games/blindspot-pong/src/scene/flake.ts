import type { State } from '@pocket-arcade/core/blindspot-pong';
import type { Context } from '@pocket-arcade/stage';
import { paintFlake } from '../art/ice.ts';
import type { Inks } from '../palette.ts';
import type { Frame } from './frame.ts';

/** The snowflake on its way to a paddle. */
export function paintLooseFlake(
  context: Context,
  inks: Inks,
  frame: Frame,
  { flake }: State,
  blend: number,
  ticks: number,
): void {
  if (flake)
    paintFlake(context, inks, frame.place({ ...flake, x: flake.x + flake.vx * blend }), 1.3, ticks / 30);
}
