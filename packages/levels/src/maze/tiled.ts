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
} from '@pocket-arcade/core';
import type { Exported, Reading } from '../files/level.ts';
import { LevelError, ask, count, listOf, quote, type Choice } from '../files/refusal.ts';
import { eachTile, type TiledLayer, type TiledMap } from '../tiled/map.ts';
import type { TiledObject } from '../tiled/objects.ts';
import { writeTiledMap } from '../tiled/write.ts';
import { MAZE_TILESET } from './tileset.ts';

const WALL_LAYER = /^(hedges?|walls?|collisions?)$/i;
const FIGURE_WORDS: Record<Figure, RegExp> = {
  kitty: /^(kitty|start|player)$/i,
  bear: /^bear$/i,
  granny: /^(granny|goal|end|exit)$/i,
};

function tilesById(layer: TiledLayer): Choice[] {
  const counts = new Map<number, number>();
  eachTile(layer, (_x, _y, id) => counts.set(id, (counts.get(id) ?? 0) + 1));
  return [...counts].map(([id, cells]) => ({ value: String(id), cells }));
}

function chooseLayer({ layers }: TiledMap, { layer: asked, notes }: Reading): TiledLayer {
  const tileLayers = layers.filter(({ kind }) => kind === 'tilelayer');
  if (tileLayers.length === 0) throw new LevelError('The map has no tile layer.');
  const tests: ((layer: TiledLayer) => boolean)[] =
    asked === undefined
      ? [() => true, ({ name }) => WALL_LAYER.test(name)]
      : [
          ({ path }) => path === asked,
          ({ path, name }) => [path, name].some((each) => each.toLowerCase() === asked.toLowerCase()),
        ];
  const [chosen] = tests.map((test) => tileLayers.filter(test)).find((matches) => matches.length === 1) ?? [];
  if (!chosen) {
    const choices = tileLayers.map((layer) => ({
      value: layer.path,
      cells: tilesById(layer).reduce((sum, { cells }) => sum + cells, 0),
    }));
    const lead =
      asked === undefined
        ? 'The map does not say which layer is wall.'
        : `No one tile layer is called ${quote(asked)}.`;
    throw ask(lead, { setting: 'layer', choices });
  }
  const others = tileLayers.filter((layer) => layer !== chosen).map(({ path }) => quote(path));
  if (others.length > 0)
    notes.push(`The walls are from ${quote(chosen.path)}. These layers were left out: ${listOf(others)}.`);
  return chosen;
}

function readRows({ bounds }: TiledMap, layer: TiledLayer, { wall, notes }: Reading): string[] {
  const choices = tilesById(layer);
  const walls = wall?.split(',').map((id) => id.trim());
  const absent = walls?.find((id) => !choices.some(({ value }) => value === id));
  if (absent !== undefined)
    throw ask(`No cell of ${quote(layer.path)} holds the tile ${quote(absent)}.`, {
      setting: 'wall',
      choices,
    });

  const cells = Array.from({ length: bounds.height }, () => Array.from({ length: bounds.width }, () => PATH));
  eachTile(layer, (x, y, id) => {
    const row = cells[y - bounds.y];
    if (row && x - bounds.x < row.length && (walls?.includes(String(id)) ?? true)) row[x - bounds.x] = HEDGE;
  });
  if (choices.length > 1 && cells.every((row) => !row.includes(PATH))) {
    notes.push(`Every cell of ${quote(layer.path)} has a tile, so all is wall. --wall chooses tile ids.`);
  }
  return cells.map((row) => row.join(''));
}

/** An object is a figure by its name, or else by its type. */
function readFigures({ layers, bounds }: TiledMap, { notes }: Reading): Pick<Maze, Figure> {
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
  const rows = readRows(map, chooseLayer(map, reading), reading);
  return readMaze({
    ...createMaze(typeof name === 'string' ? name : reading.name, rows),
    ...readFigures(map, reading),
  });
}

export function mazeToTiled(maze: Maze): Exported {
  const idOf = (type: string): number => MAZE_TILESET.tiles.findIndex((tile) => tile.type === type) + 1;
  const hedge = idOf('hedge');
  const objects = FIGURES.flatMap((name) =>
    maze[name] ? { name, tileId: idOf(name), cell: maze[name] } : [],
  );
  return writeTiledMap({
    width: maze.rows[0]?.length ?? 0,
    height: maze.rows.length,
    background: '#cdbf9a',
    tileset: MAZE_TILESET,
    properties: { name: maze.name },
    tileLayers: [
      {
        name: 'Hedges',
        ids: maze.rows
          .join('')
          .split('')
          .map((cell) => (cell === HEDGE ? hedge : 0)),
      },
    ],
    objectLayers: [{ name: 'Figures', objects }],
  });
}
