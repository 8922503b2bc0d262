// Walks the player somewhere by holding the direction buttons, so that a replay has only ordinary input.
import {
  UNITS_A_CELL,
  around,
  beside,
  distance,
  isNear,
  isSame,
  type Cell,
  type Point,
} from '@pocket-arcade/core';
import {
  CELL,
  cellUnder,
  centreOf,
  spread,
  worldOf,
  type Command,
  type State,
} from '@pocket-arcade/core/adventure';
import { MOST_CELLS_PLANNED, openGroundOf, type Goal } from './goals.ts';
import { guideOf, type Guide } from './guide.ts';

export interface Hands {
  hold(source: string, seat: 0, button: string): void;
  lift(source: string): void;
  send(command: Command): void;
}

/** It gives up after pushing against something for this long. */
const PATIENCE_TICKS = 20;
const AXES = [
  ['x', 'left', 'right'],
  ['y', 'up', 'down'],
] as const;

/** How many steps each cell is from the nearest of some ends. */
function stepsTo(state: State, ends: readonly Cell[]): (cell: Cell) => number {
  const { atlas } = worldOf(state.options.level);
  const steps = new Map<number, number>();
  for (const [index, { from }] of spread(atlas, ends, openGroundOf(state), 4 * MOST_CELLS_PLANNED))
    steps.set(index, (steps.get(atlas.indexAt(...from)) ?? -1) + 1);
  return (cell) => steps.get(atlas.indexAt(...cell)) ?? Infinity;
}

/** The cell round this one that is nearest to the end. It cuts a corner only where both ways round are open. */
function onwardFrom(here: Cell, stepsOf: (cell: Cell) => number, isOpen: (cell: Cell) => boolean): Cell {
  const corners = around(here).filter(
    ([x, y]) =>
      x !== here[0] && y !== here[1] && isOpen([x, here[1]]) && isOpen([here[0], y]) && isOpen([x, y]),
  );
  return [...beside(here), ...corners].reduce(
    (best, cell) => (stepsOf(cell) < stepsOf(best) ? cell : best),
    here,
  );
}

export function walkTo(state: State, goal: Goal, hands: Hands): void {
  const guide = guideOf(state);
  const { player } = state;
  const closeEnough = Math.max((worldOf(state.options.level).hero.speed * CELL) / UNITS_A_CELL, 1) * 0.6;
  const isOpen = openGroundOf(state);
  let plan: { to: string; stepsOf: (cell: Cell) => number } | undefined;
  let asked: Point | undefined;
  let stuckTicks = 0;

  function steer(move: Point): void {
    for (const [axis, less, more] of AXES) {
      if (move[axis] === asked?.[axis]) continue;
      hands.lift(`walk ${axis}`);
      if (move[axis] !== 0) hands.hold(`walk ${axis}`, 0, move[axis] < 0 ? less : more);
    }
    asked = move;
  }

  const walk: NonNullable<Guide['walk']> = {
    aim: player.transform,
    stop() {
      steer({ x: 0, y: 0 });
      guide.walk = undefined;
    },
    step() {
      if (state.fadeTicks > 0) return !asked;
      // Any other input than its own is the player's, who has taken over.
      if (state.talk || state.ending || (asked && !isSame(asked, player.input.move))) return false;
      const { transform } = player;
      const here = cellUnder(transform);
      const speaker = 'speaker' in goal ? state.actors.find(({ id }) => id === goal.speaker) : undefined;
      const end = 'cell' in goal ? goal.cell : speaker && cellUnder(speaker.transform);
      if (!end) return false;
      if (speaker && isNear(here, end)) {
        hands.send({ type: 'talk', entity: speaker.entity });
        return false;
      }
      if (plan?.to !== end.join())
        plan = { to: end.join(), stepsOf: stepsTo(state, speaker ? around(end).filter(isOpen) : [end]) };
      walk.aim = centreOf(end);
      const next = centreOf(onwardFrom(here, plan.stepsOf, isOpen));
      const along = (axis: 'x' | 'y'): number => {
        const gap = next[axis] - transform[axis];
        return Math.abs(gap) > closeEnough ? Math.sign(gap) : 0;
      };
      stuckTicks = distance(transform, transform.before) === 0 ? stuckTicks + 1 : 0;
      steer({ x: along('x'), y: along('y') });
      return (asked?.x !== 0 || asked.y !== 0) && stuckTicks < PATIENCE_TICKS;
    },
  };
  guide.walk?.stop();
  guide.walk = walk;
}
