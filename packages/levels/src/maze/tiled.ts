import {
  FIGURES,
  FIGURE_NAMES,
  HEDGE,
  PATH,
  createMaze,
  readMaze,
  type Cell,
  type Figure,
  type Maze,
  type Rectangle,
} from '@pocket-arcade/core';
import type { Exported, Reading } from '../files/level.ts';
import { count, quote } from '../files/refusal.ts';
import { boundsOf, type TiledMap } from '../tiled/map.ts';
import type { TiledObject } from '../tiled/objects.ts';
import { eachWall } from '../tiled/walls.ts';
import { writeTiledMap } from '../tiled/write.ts';
import { MAZE_TILESET } from './tileset.ts';

const FIGURE_WORDS: Record<Figure, RegExp> = {
  kitty: /^(kitty|start|player)$/i,
  bear: /^bear$/i,
  granny: /^(granny|goal|end|exit)$/i,
};

function readRows(map: TiledMap, bounds: Rectangle, reading: Reading): string[] {
  const cells = Array.from({ length: bounds.height }, () => Array.from({ length: bounds.width }, () => PATH));
  eachWall(map, reading, (x, y) => {
    const row = cells[y - bounds.y];
    if (row?.[x - bounds.x]) row[x - bounds.x] = HEDGE;
  });
  if (cells.every((row) => !row.includes(PATH))) reading.notes.push('Every cell has a tile, so all is wall.');
  return cells.map((row) => row.join(''));
}

/** An object is a figure by its name, or else by its type. */
function readFigures({ layers }: TiledMap, bounds: Rectangle, { notes }: Reading): Pick<Maze, Figure> {
  const unused = new Set(layers.flatMap(({ objects }) => objects));
  const figureOf = ({ name, type }: TiledObject): Figure | undefined =>
    [name, type].flatMap((word) => FIGURES.filter((figure) => FIGURE_WORDS[figure].test(word.trim())))[0];

  function place(figure: Figure): Cell | null {
    const [object, ...rivals] = [...unused].filter((each) => figureOf(each) === figure);
    if (rivals.length > 0)
      notes.push(`${FIGURE_NAMES[figure]} is not placed, as ${rivals.length + 1} objects could be meant.`);
    if (!object || rivals.length > 0) return null;
    if (object.template)
      notes.push(
        `${FIGURE_NAMES[figure]} comes from the template ${quote(object.template)}, which is not read, and may be a row off.`,
      );
    unused.delete(object);
    return [object.cell[0] - bounds.x, object.cell[1] - bounds.y];
  }

  const figures = { kitty: place('kitty'), bear: place('bear'), granny: place('granny') };
  if (unused.size > 0)
    notes.push(
      `Left out: ${count(unused.size, 'object')}. A figure is an object called kitty, bear or granny.`,
    );
  return figures;
}

export function mazeFromTiled(map: TiledMap, reading: Reading): Maze {
  const name = map.properties.get('name');
  const bounds = boundsOf(map);
  const rows = readRows(map, bounds, reading);
  return readMaze({
    ...createMaze(typeof name === 'string' ? name : reading.name, rows),
    ...readFigures(map, bounds, reading),
  });
}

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
