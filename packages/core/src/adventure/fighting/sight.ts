import { canSee as hasClearLine, type Point } from '../../index.ts';
import { CELL } from '../tuning.ts';
import type { State } from '../types.ts';
import { barrierAt, worldOf } from '../world.ts';

/** Whether nothing that blocks sight lies between two points. Someone standing in a bush is hidden by it. */
export function canSee(state: State, from: Point, to: Point): boolean {
  const { atlas } = worldOf(state.options.level);
  const inCells = ({ x, y }: Point): Point => ({ x: x / CELL, y: y / CELL });
  const blocks = (x: number, y: number): boolean =>
    atlas.blocksSight(x, y) || barrierAt(state, x, y)?.kind === 'door';
  return hasClearLine(inCells(from), inCells(to), Infinity, blocks);
}
