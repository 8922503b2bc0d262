import { distance, lerp, type Point } from '../../index.ts';
import { CELL } from './tuning.ts';
import type { State } from './types.ts';
import { barrierAt, cellUnder, worldOf } from './world.ts';

const SAMPLES_A_CELL = 4;

/** Whether nothing that blocks sight lies between two points. Someone standing in a bush is hidden by it. */
export function canSee(state: State, from: Point, to: Point): boolean {
  const { atlas } = worldOf(state.options.level);
  const [ownX, ownY] = cellUnder(from);
  const samples = Math.ceil((distance(from, to) * SAMPLES_A_CELL) / CELL);
  for (let sample = 1; sample <= samples; sample++) {
    const share = sample / samples;
    const [x, y] = cellUnder({ x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) });
    if (x === ownX && y === ownY) continue;
    if (atlas.blocksSight(x, y) || barrierAt(state, x, y)?.kind === 'door') return false;
  }
  return true;
}
