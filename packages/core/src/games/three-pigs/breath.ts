import type { Tick } from '../../index.ts';
import { PLANK, PUFF, WALL } from './tuning.ts';
import type { Pigs, State } from './types.ts';
import { strike } from './wall.ts';

export function gainBreath({ wolf }: State, { emit }: Tick<Pigs>): void {
  if (wolf.breath === PUFF.fullBreath) return;
  wolf.breath += 1;
  if (wolf.breath === PUFF.fullBreath) emit({ type: 'ready' });
}

/** The wolf breathes in, if he has the breath for it. */
export function huff({ wolf }: State, { emit }: Tick<Pigs>): void {
  if (wolf.huffTicks > 0) return;
  if (wolf.breath < PUFF.fullBreath) return emit({ type: 'wheeze' });
  wolf.breath = 0;
  wolf.huffTicks = PUFF.huffTicks;
  emit({ type: 'huff' });
}

/** A huff ends in a gust, which rises from wherever he then stands and strikes each brick it passes. */
export function blow(state: State, tick: Tick<Pigs>): void {
  const { wolf, gust } = state;
  if (gust) {
    const from = gust.y;
    gust.y -= PUFF.speed;
    for (const brick of state.bricks) {
      const inLine = Math.abs(brick.x + brick.width / 2 - gust.x) <= Math.max(PUFF.reach, brick.width / 2);
      const underside = brick.y + brick.height;
      if (inLine && underside < from && underside >= gust.y) strike(state, brick, PUFF.damage, 'gust', tick);
    }
    if (gust.y < WALL.y) state.gust = null;
  }
  if (wolf.huffTicks === 0) return;
  wolf.huffTicks -= 1;
  if (wolf.huffTicks > 0) return;
  state.gust = { x: wolf.x, y: PLANK.y };
  tick.emit({ type: 'puff' });
}
