import {
  MAZE_FORMAT,
  cellAt,
  checkMaze,
  checkQuest,
  gridOf,
  indexOf,
  isOpen,
  routeFrom,
  stepsFrom,
  type Cell,
  type Maze,
  type MazeReport,
  type PlayStep,
  type QuestReport,
} from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/levels';

/** What is derived from a level. */
export type Findings = (MazeReport & { kittyRoute: Cell[]; bearRoute: Cell[] }) | QuestReport;

function examineMaze(maze: Maze): Findings {
  const grid = gridOf(maze);
  const { kitty } = maze;
  const steps = kitty && isOpen(grid, kitty) ? stepsFrom(grid, [indexOf(grid, kitty)]) : null;
  const routeTo = (cell: Cell | null): Cell[] =>
    steps && cell && isOpen(grid, cell)
      ? routeFrom(grid, steps, indexOf(grid, cell)).map((index) => cellAt(grid, index))
      : [];
  return { ...checkMaze(maze), kittyRoute: routeTo(maze.granny), bearRoute: routeTo(maze.bear) };
}

export function examine(level: Level): Findings {
  return level.format === MAZE_FORMAT ? examineMaze(level) : checkQuest(level);
}

/** What stands for the way to an ending, where a problem's message stands for its steps. */
export const SOLUTION = 'solution';

export function stepsOf(findings: Findings | null, of: string | undefined): readonly PlayStep[] {
  if (!findings || of === undefined) return [];
  if (of === SOLUTION) return ('solution' in findings && findings.solution) || [];
  return findings.problems.find(({ message }) => message === of)?.steps ?? [];
}
