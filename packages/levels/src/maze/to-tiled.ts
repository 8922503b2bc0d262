import { FIGURES, HEDGE, type Maze } from '@pocket-arcade/core';
import type { Exported } from '../files/level.ts';
import { writeTiledMap } from '../tiled/write.ts';
import { MAZE_TILESET } from './tileset.ts';

export function mazeToTiled(maze: Maze): Exported {
  const idOf = (type: string): number => MAZE_TILESET.tiles.findIndex((tile) => tile.type === type) + 1;
  const hedge = idOf('hedge');
  const objects = FIGURES.flatMap((name) =>
    maze[name] ? { name, tileId: idOf(name), cell: maze[name] } : [],
  );
  const size = { width: maze.rows[0]?.length ?? 0, height: maze.rows.length };
  const ids = maze.rows
    .join('')
    .split('')
    .map((cell) => (cell === HEDGE ? hedge : 0));
  return writeTiledMap({
    ...size,
    infinite: false,
    background: '#cdbf9a',
    tileset: MAZE_TILESET,
    properties: { name: maze.name },
    tileLayers: [{ name: 'Hedges', blocks: [{ x: 0, y: 0, ...size, ids }] }],
    objectLayers: [{ name: 'Figures', objects }],
  });
}
