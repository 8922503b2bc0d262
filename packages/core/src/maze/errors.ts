import { UNREACHED, indexOf, isOpen, stepsFrom, type Grid } from '../grid/grid.ts';
import type { Problem } from '../grid/level.ts';
import { FIGURES, gridOf, type Figure, type Maze } from './maze.ts';

export const FIGURE_NAMES: Record<Figure, string> = { kitty: 'Kitty', bear: 'The Bear', granny: 'Granny' };

function placementErrors(maze: Maze, grid: Grid): Problem[] {
  return FIGURES.flatMap((figure, order): Problem[] => {
    const place = maze[figure];
    const name = FIGURE_NAMES[figure];
    if (!place) return [{ severity: 'error', message: `${name} is missing.`, place }];
    const where = `at ${place.join(', ')}`;
    if (!isOpen(grid, place))
      return [{ severity: 'error', message: `${name} is in a hedge ${where}.`, place }];
    const crowded = FIGURES.slice(0, order).some((other) => maze[other]?.join() === place.join());
    return crowded
      ? [{ severity: 'error', message: `${name} shares the cell ${where} with another figure.`, place }]
      : [];
  });
}

/** What makes a maze unplayable. The game needs only this much of the checks. */
export function mazeErrors(maze: Maze, grid: Grid = gridOf(maze)): Problem[] {
  const errors = placementErrors(maze, grid);
  if (!maze.kitty || !isOpen(grid, maze.kitty)) return errors;
  const steps = stepsFrom(grid, [indexOf(grid, maze.kitty)]);
  const cutOff = [
    { place: maze.granny, message: 'Kitty cannot reach Granny' },
    { place: maze.bear, message: 'The Bear cannot reach Kitty from where he is' },
  ];
  for (const { place, message } of cutOff) {
    if (place && isOpen(grid, place) && steps[indexOf(grid, place)] === UNREACHED) {
      errors.push({ severity: 'error', message: `${message} at ${place.join(', ')}.`, place });
    }
  }
  return errors;
}
