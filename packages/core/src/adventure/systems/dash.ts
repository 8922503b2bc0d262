import type { Tick } from '../../index.ts';
import { HEADINGS, begin, directionOf, isAtEase, scaled, sourceOf } from '../actors.ts';
import { DASH } from '../tuning.ts';
import type { Adventure, State } from '../types.ts';

/** Dash: a burst of speed, through creatures and their attacks unharmed. */
export function dash({ player }: State, { emit }: Tick<Adventure>): void {
  const { input, transform } = player;
  if (input.dashTicks === 0 || input.windedTicks > 0 || !isAtEase(player)) return;
  const way = input.move.x === 0 && input.move.y === 0 ? HEADINGS[transform.facing] : input.move;
  input.dashTicks = 0;
  input.windedTicks = DASH.ticks + DASH.windedTicks;
  transform.velocity = scaled(way, DASH.speed);
  transform.facing = directionOf(way);
  begin(player, 'dash', DASH.ticks);
  emit({ type: 'dash', ...sourceOf(player) });
}
