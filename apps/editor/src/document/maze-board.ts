import { FIGURES, HEDGE, PATH, type Maze, type TileKind } from '@pocket-arcade/core';
import type { Board, Thing } from './board.ts';
import { grown, isInside, shifted, withMarks } from './cells.ts';

export const HEDGE_TILE: TileKind = { name: 'Hedge', blocksMove: true, blocksSight: true, look: 'hedge' };
const HEDGE_STACK = [HEDGE_TILE];

export function mazeBoard(maze: Maze): Board {
  const bounds = { x: 0, y: 0, width: maze.rows[0]?.length ?? 0, height: maze.rows.length };
  const things = FIGURES.flatMap((id): Thing[] =>
    maze[id] ? [{ id, cell: maze[id], what: id, route: [] }] : [],
  );
  const placed = (all: readonly Thing[]): Partial<Maze> =>
    Object.fromEntries(all.map(({ id, cell }) => [id, cell]));
  const unplaced = (ids: readonly string[]): Partial<Maze> => Object.fromEntries(ids.map((id) => [id, null]));

  return {
    level: maze,
    bounds,
    areaAt: (cell) => (isInside(bounds, cell) ? bounds : null),
    areas: () => [bounds],
    stackAt: ([x, y]) => (maze.rows[y]?.[x] === HEDGE ? HEDGE_STACK : []),
    things: () => things,
    paint(changes) {
      const rows = withMarks(
        maze.rows,
        changes.map(
          ([cell, stack]) => [cell, stack.some(({ blocksMove }) => blocksMove) ? HEDGE : PATH] as const,
        ),
      );
      return rows === maze.rows ? maze : { ...maze, rows };
    },
    remove: (ids) => (ids.length > 0 ? { ...maze, ...unplaced(ids) } : maze),
    put: (added) => (added.length > 0 ? { ...maze, ...placed(added) } : maze),
    admit: (added) =>
      added.flatMap((thing) => (typeof thing.what === 'string' ? { ...thing, id: thing.what } : [])),
    resize(growth) {
      const rows = grown(maze.rows, growth, PATH);
      const area = { x: 0, y: 0, width: rows[0]?.length ?? 0, height: rows.length };
      const moved = things.map((thing) => ({
        ...thing,
        cell: shifted(thing.cell, [growth.left, growth.top]),
      }));
      return {
        ...maze,
        rows,
        ...unplaced(FIGURES),
        ...placed(moved.filter(({ cell }) => isInside(area, cell))),
      };
    },
  };
}
