import { MOST_CELLS_A_SIDE, STEPS, type Cell, type CellTest, type Direction } from '../../index.ts';
import { stepsApart } from './garden.ts';
import { MIND } from './tuning.ts';

interface Lead {
  cell: Cell;
  /** The step with which the way to it began. */
  first: Direction | null;
}

/** One number for a cell, including those of the ring just outside any maze. */
export function keyOf(x: number, y: number): number {
  return (y + 1) * (MOST_CELLS_A_SIDE + 2) + x + 1;
}

/**
 * The first step of a shortest way to a goal or, failing that, to the nearest cell found. This is A*
 * without a heap: a step either brings the goal nearer or lengthens the way by two, so two piles do.
 */
export function firstStep(
  from: Cell,
  goal: Cell,
  blocks: CellTest,
  order: readonly Direction[],
): Direction | null {
  const visited = new Set<number>();
  let direct: Lead[] = [{ cell: from, first: null }];
  let detours: Lead[] = [];
  let best: { first: Direction | null; steps: number } = { first: null, steps: Infinity };
  while (visited.size < MIND.mostCells && best.steps > 0) {
    if (direct.length === 0) [direct, detours] = [detours, []];
    const lead = direct.pop();
    if (!lead) break;
    const [x, y] = lead.cell;
    if (visited.has(keyOf(x, y))) continue;
    visited.add(keyOf(x, y));
    const steps = stepsApart(lead.cell, goal);
    if (steps < best.steps && (lead.first || steps === 0)) best = { first: lead.first, steps };
    for (const direction of order) {
      const cell: Cell = [x + STEPS[direction].x, y + STEPS[direction].y];
      if (blocks(cell[0], cell[1])) continue;
      (stepsApart(cell, goal) < steps ? direct : detours).push({ cell, first: lead.first ?? direction });
    }
  }
  return best.first;
}
